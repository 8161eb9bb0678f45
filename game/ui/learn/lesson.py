"""The guided game. It points at each move, and explains a rule the first time that it matters.

Any other move is welcome too. Only one after which the solver finds no win is taken back.
"""

from game.advice.engines import TRAINED
from game.lessons import PLANS
from game.lessons.topics import Topic, basics_of, new_topics, topics_of
from game.lessons.wording import aim_of
from game.messages import as_sentence, worded
from game.notation import parse_moves
from game.rules import Rules
from game.rules.goals import WIN
from game.table import DRAW, Move, Slot, Status
from game.ui import words
from game.ui.input.gestures import read_tap
from game.ui.learn.exercise import Exercise
from game.ui.learn.instructions import explanations
from game.ui.learn.study import Button, Strip


class Lesson(Exercise):
    kind = "lesson"
    needs_way_out = False

    def __init__(self, rules: Rules) -> None:
        plan = PLANS[rules.id]
        # So that nobody waits long for a verdict where there is no fast solver.
        self.budget = 20_000 if rules.id in TRAINED else 2_000
        self._basics = set(basics_of(rules))
        self._known: set[Topic] = set()
        self._to_next_rule: list[Move] = []
        self._has_just_learnt = False
        line = parse_moves(plan.line)
        self._longest = max(explanations(rules, rules.start(plan.deal), line), key=len)
        super().__init__(rules, plan.deal, WIN, line)
        self._on_verdict()

    @property
    def status(self) -> Status:
        return "won" if super().status == "won" else "playing"

    @property
    def outcome(self) -> None:
        return None

    @property
    def address(self) -> str:
        return f"?lesson={self.rules.id}"

    @property
    def strip(self) -> Strip:
        buttons: tuple[Button, ...] = ("undo", "leave-lesson")
        number = min(len(self._known & self._basics) + 1, len(self._basics))
        tally = worded("lesson.tally", number=number, rules=len(self._basics))
        if self.status == "won":
            buttons, tally = ("real-game",), ""
        elif self._has_learnt_all:
            buttons += () if self.playing_out else ("finish",)
            tally = words.left(self.shown_left)
        elif self._to_next_rule[:-1] and not self.playing_out:
            buttons += ("next-rule",)
        return Strip(aim_of(self.rules), tally, buttons, self._longest)

    @property
    def words(self) -> str:
        if self.status == "won":
            return worded("lesson.won", game=self.rules.title)
        if self.playing_out:
            return worded("lesson.the_rest" if self._has_learnt_all else "lesson.skipping")
        if self._is_astray:
            return worded("lesson.taken_back")
        if not self.way:
            return worded("exercise.checking")
        position, move = self.history.position, self.way.line[0]
        if told := next(explanations(self.rules, position, [move], self._known)):
            return told
        if self._has_just_learnt:
            return worded("lesson.all_learnt")
        return as_sentence(self.rules.describe(self.view, move))

    def tap(self, slot: Slot) -> None:
        """Where a tap would choose between places, it takes the one that is pointed at."""
        move, view = self.hinted, self.view
        is_its_card = move and move != DRAW and slot == self.rules.origin(view, move)
        if move and is_its_card and isinstance(read_tap(self.rules, view, None, slot), Move):
            self.deselect()
            self.play([move])
        else:
            super().tap(slot)

    def deselect(self) -> None:
        super().deselect()
        self._point()

    def advance(self) -> None:
        self.take_back()
        if self.hinted:
            move = as_sentence(self.rules.describe(self.view, self.hinted))
            self.say(f"{worded('lesson.taken_back')} {move}")

    def give_own_hint(self) -> bool:
        self.deselect()
        return True

    def auto_finish(self) -> None:
        """As far as the next rule, or else to the win."""
        if self.begin_move() and self.way:
            moves = self.way.line if self._has_learnt_all else self._to_next_rule[:-1]
            if moves:
                self.play(moves)

    @property
    def _is_astray(self) -> bool:
        return bool(self.way and self.way.verdict != "winnable")

    @property
    def _has_learnt_all(self) -> bool:
        """Or all that the way from here can show."""
        is_on_the_way = bool(self.way and self.way.line)
        return self._known >= self._basics or (is_on_the_way and not self._to_next_rule)

    def _point(self) -> None:
        line = self.way.line if self.way and not self.playing_out else []
        self.hinted = line[0] if line else None

    def _on_verdict(self) -> None:
        if not self.playing_out:
            self._take_stock()
        self.running = self._is_astray
        self._point()
        if self.words != self.message:
            self.say("")

    def _take_stock(self) -> None:
        history = self.history
        self._known, new = set(), set[Topic]()
        for position, made in zip(history.positions, history.moves, strict=False):
            # What was explained there is the move that was pointed at, whichever was made.
            way = self._ways.get(position)
            told = way.line[0] if way and way.line else made
            new = set(topics_of(self.rules, position, told)) - self._known
            self._known |= new
        is_complete = self._known >= self._basics
        self._has_just_learnt = is_complete and not self._basics.isdisjoint(new)
        line = self.way.line if self.way and not is_complete else []
        ahead = enumerate(new_topics(self.rules, history.position, line, self._known), 1)
        self._to_next_rule = line[: next((n for n, met in ahead if self._basics & set(met)), 0)]
