"""The three kinds of session: a game that counts, a practice position, and a replay."""

from game.cards import shuffled
from game.errors import InputError
from game.notation import parse_moves, split_words
from game.play.attempt import Attempt
from game.play.history import History
from game.play.record import Record
from game.play.results import MOST_MOVES
from game.rules import Rules
from game.rules.positions import parse_position
from game.table import Move, Status
from game.ui import words
from game.ui.session import Session


class Play(Session):
    """An attempt that is saved after every change, and whose result is recorded."""

    def __init__(self, record: Record, attempt: Attempt) -> None:
        super().__init__(attempt.history)
        self.attempt = attempt
        self.deal: int = attempt.deal
        self._record = record
        self._watched = False
        self._stamp = record.saves.stamp(attempt)

    def watch(self, watched: bool) -> None:
        """The clock runs only while the game is in progress and on show."""
        was_running = self.attempt.clock.running
        self._watched = watched
        self._set_clock()
        if was_running and not watched:
            self.save_clock()

    def save_clock(self) -> None:
        # Never over another tab's newer moves, nor to revive a game that was left there.
        if self._stamp and self._stamp == self._record.saves.stamp(self.attempt):
            self._save()

    def newer_attempt(self) -> Attempt | None:
        """This attempt as another board has saved it since."""
        saves = self._record.saves
        if saves.stamp(self.attempt) in (None, self._stamp):
            return None
        return saves.reload(self.attempt)

    def leave(self) -> None:
        """Give the attempt up for good, which is a loss if it is in progress."""
        if self.attempt.in_progress:
            self._record_result()
        self._record.saves.remove(self.attempt)

    def _on_step(self, direction: int) -> None:
        attempt = self.attempt
        if attempt.started is None:
            attempt.started = int(self._record.world.now())
            self._record.saves.remove_finished(self.rules)
            self._record.set_last_played(self.rules)
        attempt.undos += direction < 0
        self._set_clock()
        # The result goes first: if the tab dies before the save, the same id is recorded again.
        if self.history.status != "playing" and not attempt.won:
            self._record_result()
            attempt.won = self.history.status == "won"
        self._save()

    def _on_hint(self) -> None:
        self.attempt.hints += 1
        if self.attempt.started is not None:
            self._save()

    def _set_clock(self) -> None:
        self.attempt.clock.run(self._watched and self.attempt.in_progress)

    def _record_result(self) -> None:
        self._record.ledgers[self.rules.id].add(self.attempt.result(self._record.world.now()))

    def _save(self) -> None:
        self._record.saves.save(self.attempt)
        self._stamp = self._record.saves.stamp(self.attempt)


class Practice(Session):
    """A position that a page set up. It explains itself, never ends, and keeps nothing."""

    mode = "practice"

    def __init__(self, rules: Rules, position: str) -> None:
        super().__init__(History(rules, parse_position(rules, position)))
        self.say("Tap any card that can go")

    @property
    def status(self) -> Status:
        return "playing"

    def _play(self, step: list[Move]) -> None:
        self.say(words.why_it_goes(self.history.position, step[0]))
        super()._play(step)


class Replay(Session):
    """A finished line to step through. Undo and redo move along it, and nothing else does."""

    mode = "replay"

    def __init__(self, rules: Rules, deal: int, moves: str) -> None:
        if len(split_words(moves)) > MOST_MOVES:
            raise InputError(f"This link has more than {MOST_MOVES:,} moves, which is too many.")
        steps = [[move] for move in parse_moves(moves)]
        history = History(rules, rules.deal(shuffled(deal)), steps)
        history.seek(0)
        super().__init__(history)
        self.deal: int = deal
        self.running = False
        self.seek(0)

    @property
    def accepts_moves(self) -> bool:
        return False

    def deselect(self) -> None:
        """The caption stays, whatever is tapped."""

    def seek(self, cursor: int) -> None:
        self.running = False
        self.history.seek(cursor)
        self.say(self._caption())

    def undo(self) -> None:
        self.seek(self.history.cursor - 1)

    def redo(self) -> None:
        self.seek(self.history.cursor + 1)

    def draw(self) -> None:
        self.toggle()

    def toggle(self) -> None:
        running = not self.running
        if running and self._at_end:
            self.seek(0)
        self.running = running and not self._at_end

    def advance(self) -> None:
        self.redo()
        self.running = not self._at_end

    @property
    def _at_end(self) -> bool:
        return self.history.cursor == self.history.step_count

    def _caption(self) -> str:
        history = self.history
        if history.cursor == 0:
            return f"A replay of {words.counted(history.step_count, 'move')}"
        if self._at_end:
            return f"End of the replay: {words.outcome(history.cards_left).lower()}"
        return words.instruction(
            self.rules, history.positions[history.cursor - 1], history.moves[-1]
        )
