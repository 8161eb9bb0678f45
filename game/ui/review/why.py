"""Show me why: the better line, and then the other, played on the table.

Both start from the player's view, so a card that they turn up stays face down.
"""

from typing import TYPE_CHECKING

from game.cards import UNSEEN, Card
from game.messages import worded
from game.records.games.history import History
from game.table import DRAW, Move, Status, View
from game.ui.events import Advanced
from game.ui.review.panel_words import PanelWords, advice
from game.ui.review.playback import Playback
from game.ui.session import Session
from game.ui.table.picture import mover

if TYPE_CHECKING:
    from game.advice.coach import Explanation

_BEATS_BETWEEN_LINES = 2


class Why(Playback):
    """Its places run through one line and on through the other."""

    look = "review"
    beat_ms = 1100

    def __init__(self, asker: Session, explanation: "Explanation") -> None:
        lines = filter(None, (explanation.better, explanation.other))
        self._lines = [History(asker.rules, explanation.view, _steps(line)) for line in lines]
        super().__init__(self._lines[0])
        self.asker = asker
        """The session to go back to."""
        self.undrawn = asker.undrawn
        self._explanation = explanation
        self._beats_waited = 0
        self.show_line(0)

    @property
    def status(self) -> Status:
        return "playing"  # Watching is not winning.

    @property
    def side(self) -> int:
        """0 for the better line, and 1 for the other."""
        return self._lines.index(self.history)

    @property
    def sides(self) -> tuple[str, ...]:
        """For each line, the name of its messages."""
        names = ("better", "played") if self._explanation.is_fault else ("best", "next_best")
        return names[: len(self._lines)]

    @property
    def place(self) -> int:
        return self._start_of(self.side) + self.history.cursor

    @property
    def last_place(self) -> int:
        return self._start_of(len(self._lines)) - 1

    @property
    def words(self) -> PanelWords:
        title, explanation = worded(f"why.{self.sides[self.side]}"), self._explanation
        detail = " ".join([advice(explanation), *([explanation.shortfall] if self.side else [])])
        return PanelWords(title, detail, explanation.theme, self._caption())

    @property
    def highlights(self) -> list[tuple[Card | str, str]]:
        """The card that the caption names. Before any move, the one that begins the line."""
        move = self.history.steps[max(0, self.history.cursor - 1)][0]
        is_gone = move != DRAW and move.card in self.view.pile("discard")
        return [] if is_gone else [(mover(move), "played" if self.side else "better")]

    def show_line(self, side: int) -> None:
        self.seek(self._start_of(side))
        self.running = True

    def seek(self, cursor: int) -> None:
        before, side = self.place, int(len(self._lines) > 1 and cursor >= self._start_of(1))
        self.running, self._beats_waited = False, 0
        self.history = self._lines[side]
        self.history.seek(cursor - self._start_of(side))
        if self.place != before:
            self._report_move(Advanced())

    def advance(self) -> None:
        """It lingers on what the better line has gained."""
        if self.place == self._start_of(1) - 1 and self._beats_waited < _BEATS_BETWEEN_LINES:
            self._beats_waited += 1
        else:
            super().advance()

    def _start_of(self, side: int) -> int:
        return sum(line.step_count + 1 for line in self._lines[:side])

    def _caption(self) -> str:
        history, cursor = self.history, self.history.cursor
        if cursor == 0:
            return worded("why.start")
        step = history.steps[cursor - 1]
        move = self.rules.describe(View(history.stops[-2]), step[0])
        if len(step) > 1:
            move = worded("why.turns", count=len(step))
        said = [worded("why.step", number=cursor, total=history.step_count, move=move)]
        if any(pile[-1:] == (UNSEEN,) for pile in (*self.view.columns, self.view.waste)):
            said.append(worded("why.unseen"))
        return " ".join(said)


def _steps(line: list[Move]) -> list[list[Move]]:
    """Turns of the stock that follow one another are one step."""
    steps: list[list[Move]] = []
    for move in line:
        if move == DRAW and steps and steps[-1][0] == DRAW:
            steps[-1].append(move)
        else:
            steps.append([move])
    return steps
