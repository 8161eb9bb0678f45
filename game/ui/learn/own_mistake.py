"""A mistake from one of the player's own games, served among the puzzles. The coach judges it."""

from collections.abc import Callable

from game.advice.coach import judge_move
from game.advice.hints import ranked_hints
from game.cards import Card
from game.messages import worded
from game.notation import parse_moves
from game.records.games.history import History
from game.records.practice.mistakes import Mistake
from game.records.record import Record
from game.rules import Rules
from game.rules.positions import format_position
from game.table import Move, Status
from game.ui.job import Job
from game.ui.learn.study import Button, Strip, Study
from game.ui.review.coach_words import mover
from game.ui.review.retry import Retry
from game.work import Work


class OwnMistake(Study, Retry):
    kind = "puzzle"
    needs_way_out = False

    def __init__(self, record: Record, rules: Rules, mistake: Mistake) -> None:
        """Raises InputError if the mistake's moves cannot be played."""
        moves = parse_moves(f"{mistake.before} {mistake.played}")
        game = History(rules, rules.start(mistake.deal), [moves])
        super().__init__(rules, format_position(rules, game.positions[len(moves) - 1]))
        self.mistake = mistake
        self._mistakes = record.mistakes[rules.id]
        self._old_move = moves[-1]
        self._old_words = rules.describe(self.view, self._old_move, "to_do")
        self._safe_moves = 0
        self._praise = ""
        self._is_noted = False
        self.say("")

    @property
    def status(self) -> Status:
        """Only a right answer is played, and the safe moves that come before it."""
        return "won" if self.history.cursor > self._safe_moves else "playing"

    @property
    def address(self) -> str:
        return f"?game={self.rules.family}&puzzle=next"

    @property
    def strip(self) -> Strip:
        buttons: tuple[Button, ...] = ("next",) if self.status == "won" else ("solution", "skip")
        caption = worded("puzzle.own_mistake", game=self.rules.name, deal=self.mistake.deal)
        room = worded("puzzle.answer_to_hold_room_for")
        return Strip(worded("puzzle.find_better"), "", (*buttons, "copy"), room, caption=caption)

    @property
    def words(self) -> str:
        if self.status == "won":
            return self._praise
        if self.history.cursor:
            return worded("answer.before")
        return worded("puzzle.last_time", move=self._old_words)

    @property
    def highlights(self) -> list[tuple[Card | str, str]]:
        return [] if self.history.cursor or self.hinted else [(mover(self._old_move), "played")]

    def play(self, step: list[Move], *, by_hint: bool = False) -> None:
        self._ask_coach(lambda: self._check(step[0]))

    def take_up(self, steps: list[list[Move]]) -> None:
        """It is one move, which is answered as it is made."""

    def give_own_hint(self) -> bool:
        if self.begin_move():
            self._ask_coach(self._show_better_move)
        return True

    def _ask_coach(self, work: Callable[[], Work[None]]) -> None:
        self.job = Job(
            worded("job.thinking"), lambda _: work(), needs_weights=True, ends_on_input=True
        )

    def _check(self, move: Move) -> Work[None]:
        answer = yield from self._answer_to(move)
        if answer.kind in ("right", "wrong"):
            self._note(right=answer.kind == "right")
        if answer.kind in ("right", "before"):
            self._safe_moves = self.history.cursor + (answer.kind == "before")
            self._praise = answer.words
            super().play([move])

    def _show_better_move(self) -> Work[None]:
        if self.history.cursor:
            self._note(right=False)
            self.show_hint(*(yield from ranked_hints(self.rules, self.view, 1))[0])
            return
        judgement = yield from judge_move(self.rules, self.view, self._old_move)
        if judgement and judgement.is_lesson:
            self._note(right=False)
            self.show_hint(judgement.best, judgement.why)
        else:  # It was graded by an earlier release.
            self._note(right=True)
            self.say(worded("puzzle.no_fault"))

    def _on_step(self, *, undone: bool) -> None:
        self.say("")

    def _note(self, *, right: bool) -> None:
        if not self._is_noted:
            self._is_noted = True
            self._mistakes.note(self.mistake, right)
