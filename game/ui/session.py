"""One game on the table: what is selected, hinted and said, and how input changes it."""

from game.advice.finish import safe_moves, winning_line
from game.advice.hints import hint
from game.advice.search import Search
from game.cards import Card
from game.play.history import History
from game.table import DRAW, Move, Position, Status, is_all_seen, view_of
from game.ui import words
from game.ui.gestures import Refuse, Select, move_to, moves_of, read_tap

NODES_A_SLICE = 15


class Session:
    """Every method takes effect at once. Only the picture of an auto-finish lags behind."""

    mode = "play"
    deal: int | None = None

    def __init__(self, history: History) -> None:
        self.history = history
        self.rules = history.rules
        self.message = ""
        self.warning = False
        self.selected: Card | None = None
        self.hinted: Move | None = None
        self.shaken: Card | None = None
        """The card that a refusal is about, until the board has shaken it."""
        self.winning_line: list[Move] | None = None
        self._search: Search[list[Move] | None] | None = None
        self._finish_wanted = False
        self._unshown = 0
        self._look_for_win()

    # What is shown

    @property
    def shown_count(self) -> int:
        return self.history.move_count - self._unshown

    @property
    def shown(self) -> Position:
        return self.history.positions[self.shown_count]

    @property
    def status(self) -> Status:
        return "playing" if self._unshown else self.history.status

    @property
    def accepts_moves(self) -> bool:
        return self.status == "playing"

    @property
    def playing_out(self) -> bool:
        return self._unshown > 0

    def show_next(self) -> None:
        self._unshown = max(0, self._unshown - 1)

    def catch_up(self) -> None:
        self._unshown = 0

    def say(self, message: str, *, warning: bool = False) -> None:
        self.message, self.warning = message, warning

    # Input

    def tap(self, pile: str, card: Card | None) -> None:
        selected = self.selected
        if not self._begin_move():
            return
        position = self.history.position
        match read_tap(self.rules, position, selected, pile, card):
            case Select(chosen):
                self.selected = chosen
                if chosen is not None:
                    self.say(self._selection_line(chosen))
            case Refuse(refused, reason):
                self._refuse(refused, reason)
            case Move() as move:
                self._try(move)

    def lift(self, card: Card) -> bool:
        """Begin a drag, and say whether the card comes."""
        if not self._begin_move():
            return False
        if reason := self.rules.why_stuck(self.history.position, card):
            self._refuse(card, reason)
            return False
        self.selected = card
        return True

    def drop(self, card: Card, pile: str | None) -> None:
        """End a drag. Nowhere, or back where it was, puts the card down without a word."""
        if self._begin_move() and pile not in (None, self.history.position.pile_of(card)):
            assert pile is not None
            self._try(move_to(card, pile))

    def draw(self) -> None:
        if self._begin_move():
            self._try(DRAW)

    def deselect(self) -> None:
        self.catch_up()
        self.selected = self.hinted = None
        self._finish_wanted = False
        self.say("")

    def undo(self) -> None:
        self._step(-1, "There is nothing to undo")

    def redo(self) -> None:
        self._step(+1, "There is nothing to redo")

    def hint(self) -> None:
        if self._begin_move():
            view = view_of(self.history.position)
            self.hinted = hint(self.rules, view)
            if self.hinted is None:
                self.say("Nothing more can be done")
            else:
                self.say(words.instruction(self.rules, view, self.hinted))
                self._on_hint()

    def auto_finish(self) -> None:
        if not self._begin_move():
            return
        if self._search:
            self._finish_wanted = True
            self.say("Looking for a way to finish…")
        elif line := self.winning_line or safe_moves(self.rules, self.history.position):
            self._play(line)
            self._unshown = len(line) - 1
        else:
            self.say("No card can safely be played for you now")

    # The search for a finish

    @property
    def thinking(self) -> bool:
        return self._search is not None

    def think(self) -> None:
        """Search for a few milliseconds."""
        if self._search is None:
            return
        try:
            for _ in range(NODES_A_SLICE):
                next(self._search)
        except StopIteration as end:
            self._search, self.winning_line = None, end.value
            if self._finish_wanted:
                self.auto_finish()

    def _look_for_win(self, played: Move | None = None) -> None:
        line, view = self.winning_line, view_of(self.history.position)
        self._search = self.winning_line = None
        if line and line[0] == played:
            self.winning_line = line[1:]
        elif is_all_seen(view) and self.history.status == "playing" and self.accepts_moves:
            self._search = winning_line(self.rules, view)

    # Helpers, and hooks for subclasses

    def _begin_move(self) -> bool:
        self.deselect()
        return self.accepts_moves

    def _selection_line(self, card: Card) -> str:
        position = self.history.position
        if all(position.is_gap(move.to) for move in moves_of(self.rules, position, card)):
            return words.gap_prompt(self.rules, position, card)
        return "Tap the column where it should go"

    def _try(self, move: Move) -> None:
        position = self.history.position
        if move in self.rules.legal_moves(position):
            self._play([move])
        else:
            culprit = self.rules.safe_move(view_of(position)) if move == DRAW else move
            self._refuse(culprit.card if culprit else None, self.rules.refusal(position, move))

    def _refuse(self, card: Card | None, reason: str) -> None:
        self.shaken = card
        self.say(reason, warning=True)

    def _play(self, step: list[Move]) -> None:
        self.history.play(step)
        self._look_for_win(step[0] if len(step) == 1 else None)
        self._on_step(+1)

    def _step(self, direction: int, refusal: str) -> None:
        self.deselect()
        if self.history.seek(self.history.cursor + direction):
            self._look_for_win()
            self._on_step(direction)
        else:
            self.say(refusal)

    def _on_step(self, direction: int) -> None:
        """A step was played or redone (+1), or undone (-1)."""

    def _on_hint(self) -> None:
        """A hint was given."""
