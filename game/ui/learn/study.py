"""What all sessions on a set-up position or line share. None of them counts in the statistics."""

from typing import Literal, NamedTuple, TypeAlias

from game.cards import Card
from game.records.games.history import History
from game.rules import Rules
from game.rules.positions import format_position, parse_position
from game.table import Move, Position, Status, View
from game.ui import words
from game.ui.session import Session
from game.ui.table.picture import picture_of

Start: TypeAlias = int | str | Position
"""A deal number, or a position, which may be text."""

Button: TypeAlias = Literal[
    "undo",
    "hint",
    "reset",
    "solution",
    "steps",
    "leave-line",
    "rejoin-line",
    "take-back",
    "why",
    "try-again",
    "finish",
    "next-rule",
    "copy",
    "leave-lesson",
    "real-game",
    "skip",
    "next",
    "skip-to-end",
    "end-set",
]


class Strip(NamedTuple):
    """What a study shows round its table, besides its message."""

    title: str = ""
    tally: str = ""
    buttons: tuple[Button, ...] = ()
    longest_message: str = ""
    """Room is held for it, so that the cards do not move when the message changes."""
    steps: str = ""
    """The reader's place in a line."""
    caption: str = ""
    """Which puzzle it is."""
    rating_change: int = 0
    laid_out: tuple[str, ...] = ()
    """The piles whose cards are shown in rows."""


class Study(Session):
    look = "practice"
    kind = ""
    """For the style sheet."""
    offers_finish = False
    needs_way_out = True
    """On the full board it hides the bar, and has no button of its own that leads back."""

    def __init__(self, rules: Rules, start: Start, prompt: str = "") -> None:
        if isinstance(start, int):
            self.deal, position = start, rules.start(start)
        elif isinstance(start, str):
            position = parse_position(rules, start)
        else:
            position, start = start, format_position(rules, start)
        super().__init__(History(rules, position))
        self.origin: int | str = start
        self.prompt = " ".join(prompt.split())
        self.marks: list[Card | str] = []
        self.complaint = ""
        """Mistakes in what the page asked for, for its writer to read in the console."""
        self.running = False
        """While this is set, `advance` is called at a reader's pace."""

    @property
    def strip(self) -> Strip:
        return Strip(self.prompt)

    @property
    def words(self) -> str:
        """The message that stands whenever there is no other."""
        return ""

    @property
    def writers_words(self) -> list[str]:
        """They are in the page's language, which may not be the board's."""
        return [self.prompt] if self.prompt else []

    @property
    def state(self) -> Status | Literal["error"]:
        """For the page that holds the board."""
        return self.status

    @property
    def outcome(self) -> Literal["solved", "failed"] | None:
        """The event that the page is sent as the game ends, if any."""
        return None

    @property
    def address(self) -> str | None:
        """What a page that is all board should show as its address. None leaves it as it is."""
        return None

    @property
    def resumed_as(self) -> "Study":
        """What a reload returns to."""
        return self

    @property
    def highlights(self) -> list[tuple[Card | str, str]]:
        picture = picture_of(self.rules, self.shown)
        in_view = {*picture, *(card for pile in picture.values() for card in pile)}
        return [(mark, "note") for mark in self.marks if mark in in_view]

    def tally(self, position: Position) -> str:
        return words.left(self.rules.cards_left(position))

    def mark(self, marks: list[Card | str]) -> None:
        self.marks = marks

    def complain(self, complaint: str) -> None:
        self.complaint = f"{self.complaint} {complaint}".strip()

    def take_complaint(self) -> str:
        complaint, self.complaint = self.complaint, ""
        return complaint

    def say(self, message: str, *, warning: bool = False) -> None:
        super().say(message or self.words, warning=warning)

    def take_up(self, steps: list[list[Move]]) -> None:
        """Make again the legal steps that had been made before a reload."""
        self.go_to(0)
        for step in steps:
            self.play(step)
            self.show_next(len(step) - 1)

    def reset(self) -> None:
        self.go_to(0)

    def advance(self) -> None:
        self.running = False

    def give_own_hint(self) -> bool:
        """False leaves it to the ordinary Hint, which plays to win and knows of no goal."""
        return False

    def step_by_key(self, key: str) -> bool:
        """False leaves an arrow key to the cursor."""
        return False


class NoGame(Study):
    """An empty table, with the reason."""

    kind = "error"

    def __init__(self, rules: Rules, reason: str) -> None:
        super().__init__(rules, " / ".join("-" for _ in rules.columns))
        self.complaint = self._reason = reason
        self.say("")

    @property
    def words(self) -> str:
        return self._reason

    @property
    def status(self) -> Status:
        return "playing"  # An empty table would pass for a win.

    @property
    def state(self) -> Literal["error"]:
        return "error"

    @property
    def shown(self) -> View:
        return View(self.history.position.with_piles(**dict.fromkeys(self.rules.piles, ())))

    @property
    def accepts_moves(self) -> bool:
        return False

    def say(self, message: str, *, warning: bool = False) -> None:
        super().say("", warning=True)
