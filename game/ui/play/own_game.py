"""The player's own game: it is saved after every change, and its result is recorded."""

from collections.abc import Callable

from game.advice.finish import safe_moves
from game.records.games.attempt import Attempt
from game.records.games.help import Help
from game.records.record import Record
from game.records.statistics.results import Result
from game.table import DRAW, Move
from game.ui.job import Job
from game.ui.play.ending import Ending
from game.ui.play.grading import catching_up, filling_in
from game.ui.session import Session


class Play(Session):
    def __init__(
        self,
        record: Record,
        attempt: Attempt,
        after_step: Callable[["Play"], None],
        *,
        as_today: bool = False,
    ) -> None:
        super().__init__(attempt.history)
        self.attempt = attempt
        self.deal: int = attempt.deal
        self.has_hint_played = attempt.has_hint_played
        self._record = record
        self._after_step = after_step
        self._as_today = as_today
        self._in_view = False
        self._stamp = record.saves.stamp(attempt)
        older = record.saves.in_progress(self.rules, self.deal) if attempt.is_untouched else ()
        self._older_games = {game.id for game in older}
        """Other tries at this deal. One that begins later, in another tab, is this very game."""
        self.ending: Ending | None = None
        self._filling_in: list[Job] = []
        self._catching_up = catching_up(record, self.rules)
        self._note_ending()

    @property
    def work(self) -> Job | None:
        """Finished games are looked into last, and not while the cards are still flying."""
        later = [*(self.ending.jobs if self.ending else ()), *self._catching_up, *self._filling_in]
        waiting = (job for job in later if not job.done and not self.playing_out)
        return super().work or next(waiting, None)

    @property
    def follows_today(self) -> bool:
        """Asked for as today's deal and not yet begun, it gives way to tomorrow's at midnight."""
        return self._as_today and self.attempt.is_untouched

    @property
    def is_coached(self) -> bool:
        return self._record.settings["coach"] == "on"

    @property
    def counted_result(self) -> Result | None:
        """As after a dead end that was undone."""
        return self._record.ledgers[self.rules.id].find(self.attempt.id)

    def set_in_view(self, in_view: bool) -> None:
        """The clock runs only while the game is in progress and in view."""
        was_running = self.attempt.clock.running
        self._in_view = in_view
        self._set_clock()
        if was_running and not in_view:
            self.save_clock()

    def put_aside(self) -> None:
        """Another session takes the table."""
        self.set_in_view(False)
        self.deselect()

    def fill_in_statistics(self) -> None:
        if all(job.done for job in self._filling_in):
            self._filling_in = filling_in(self._record, self.rules)

    def save_clock(self) -> None:
        # Never over another tab's newer moves, nor to revive a game that was left there.
        if self._stamp and self._stamp == self._record.saves.stamp(self.attempt):
            self._save()

    def newer_attempt(self) -> Attempt | None:
        """This game as another board, or an import, has moved it on."""
        saves, attempt = self._record.saves, self.attempt
        if attempt.is_untouched:
            twins = saves.in_progress(self.rules, self.deal)
            return next((twin for twin in twins if twin.id not in self._older_games), None)
        stamp = saves.stamp(attempt)
        saved = None if stamp in (None, self._stamp) else saves.find(self.rules, attempt.id)
        if saved and saved.to_entry() | {"ms": 0} == attempt.to_entry() | {"ms": 0}:
            # Only its clock was saved, as when a tab is hidden. The table stays as it is.
            self._stamp = stamp
            attempt.clock.catch_up(saved.clock.ms)
            return None
        return saved

    def has_ended_elsewhere(self) -> bool:
        """Its save has been removed, and its ending recorded."""
        attempt, record = self.attempt, self._record
        is_gone = attempt.in_progress and self._stamp and not record.saves.stamp(attempt)
        return bool(is_gone and record.has_ending(self.rules, attempt.id))

    def leave(self) -> None:
        """Give the attempt up for good, which is a loss if it is in progress."""
        attempt = self.attempt
        if attempt.in_progress:
            self._record.add_result(attempt)
        if not attempt.is_untouched:
            self._record.saves.remove(attempt)
        else:
            self._record.untouched.forget(attempt)

    def note_help(self, kind: Help) -> None:
        if kind == "coach" and self.attempt.coached:  # It looks after every move.
            return
        super().note_help(kind)
        self.attempt.note_help(kind)
        if not self.attempt.is_untouched:
            self._save()

    def _on_step(self, *, undone: bool) -> None:
        attempt, record = self.attempt, self._record
        is_first, was_won = attempt.is_untouched, attempt.won
        if is_first:
            record.saves.remove_finished(self.rules)
        attempt.note_step(record.system.now(), undone=undone)
        self._set_clock()
        # The result goes first: if the tab dies before the save, the same id is recorded again.
        if self.history.status != "playing" and not was_won:
            record.add_result(attempt)
        self._save()
        if is_first:
            record.untouched.forget(attempt)
        self._after_step(self)
        self._note_ending()

    def _automatic_moves(self, after: Move) -> list[Move]:
        position = self.history.position
        # A card that was just taken back must not fly up again.
        is_taken_back = (
            after != DRAW and self.rules.origin(position, after).pile in self.rules.foundations
        )
        if self._record.settings["safe-moves"] == "manual" or is_taken_back:
            return []
        return safe_moves(self.rules, self.rules.apply(position, after))

    def _note_ending(self) -> None:
        if self.ending:  # It has been undone, perhaps before it was graded.
            self._catching_up = catching_up(self._record, self.rules)
        is_over = self.history.status != "playing"
        self.ending = Ending(self._record, self.attempt) if is_over else None

    def _set_clock(self) -> None:
        self.attempt.clock.run(self._in_view and self.attempt.in_progress)

    def _save(self) -> None:
        self._record.saves.save(self.attempt)
        self._stamp = self._record.saves.stamp(self.attempt)
