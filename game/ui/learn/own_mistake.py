"""A mistake from one of the player's own games, served among the puzzles. The coach judges it."""

from collections.abc import Callable

from game.advice.coach import Explanation, judge_move
from game.advice.hints import ranked_hints
from game.cards import Card
from game.messages import worded
from game.notation import parse_moves
from game.records.games.history import History
from game.records.practice.mistakes import Mistake
from game.records.record import Record
from game.rules import Rules
from game.rules.positions import format_position
from game.table import Move, Status, view_of
from game.ui.job import Job
from game.ui.learn.puzzle_set import Done, InASet
from game.ui.learn.study import Button, Strip
from game.ui.review.panel_words import advice
from game.ui.review.retry import Retry
from game.ui.table.picture import mover
from game.work import Work


class OwnMistake(InASet, Retry):
    def __init__(self, record: Record, rules: Rules, mistake: Mistake) -> None:
        """Raises InputError if the mistake's moves cannot be played."""
        moves = parse_moves(f"{mistake.before} {mistake.played}")
        game = History(rules, rules.start(mistake.deal), [moves])
        super().__init__(rules, format_position(rules, game.positions[len(moves) - 1]))
        self.mistake = mistake
        self._mistakes = record.mistakes[rules.id]
        self.faulted = moves[-1]
        self._old_words = rules.describe(self.view, self.faulted, "to_do")
        self._safe_moves = 0
        self._praise = ""
        self._done: Done | None = None
        self._on_wrong_move: Explanation | None = None
        self.say("")

    @property
    def status(self) -> Status:
        """Only a right answer is played, and the safe moves that come before it."""
        return "won" if self.history.cursor > self._safe_moves else "playing"

    @property
    def key(self) -> str:
        return self.mistake.id

    @property
    def done(self) -> Done | None:
        return self._done

    @property
    def explanation(self) -> Explanation | None:
        """For a wrong move that has just been tried."""
        return self._on_wrong_move if self.warning else None

    @property
    def address(self) -> str:
        return f"?game={self.rules.family}&puzzle={self.puzzle_set.topic}"

    @property
    def strip(self) -> Strip:
        buttons: tuple[Button, ...] = (
            "why" if self.explanation else "solution",
            *self.way_on("skip"),
        )
        buttons = self.way_on("next") if self.status == "won" else buttons
        caption = worded("puzzle.own_mistake", game=self.rules.title, deal=self.mistake.deal)
        room = worded("puzzle.answer_to_hold_room_for")
        return Strip(
            worded("puzzle.find_better"), "", (*buttons, "copy"), room, caption=self.placed(caption)
        )

    @property
    def words(self) -> str:
        if self.history.cursor:
            return self._praise
        return worded("puzzle.last_time", move=self._old_words)

    @property
    def highlights(self) -> list[tuple[Card | str, str]]:
        return [] if self.history.cursor or self.hinted else [(mover(self.faulted), "played")]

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
        judgement = yield from judge_move(self.rules, self.view, move)
        self._on_wrong_move = judgement.explanation if judgement and judgement.cost else None
        answer = yield from self._answer_to(move)
        if answer.kind in ("right", "wrong"):
            yield from self._note(right=answer.kind == "right")
        if answer.kind in ("right", "before"):
            self._safe_moves = self.history.cursor + (answer.kind == "before")
            self._praise = answer.words
            super().play([move])

    def _show_better_move(self) -> Work[None]:
        if self.history.cursor:
            yield from self._note(right=False)
            self.show_hint(*(yield from ranked_hints(self.rules, self.view, 1))[0])
            return
        judgement = yield from judge_move(self.rules, self.view, self.faulted)
        if judgement and judgement.cost:
            yield from self._note(right=False)
            self.show_hint(judgement.best, advice(judgement.explanation))
        else:  # It was graded by an earlier release.
            yield from self._note(right=True)
            self.say(worded("puzzle.no_fault"))

    def _on_step(self, *, undone: bool) -> None:
        self.say("")

    def _note(self, *, right: bool) -> Work[None]:
        if self._done is None:
            first = view_of(self.history.positions[0])
            judgement = yield from judge_move(self.rules, first, self.faulted)
            self._done = Done(self.key, judgement.explanation.theme if judgement else None, right)
            self._mistakes.note(self.mistake, right)
