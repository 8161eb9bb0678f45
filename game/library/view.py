"""What a player may know of a game."""

from dataclasses import dataclass

from game import table
from game.advice.hints import hints_with_chances
from game.cards import CODES, RANK_LETTERS, UNSEEN
from game.library.moves import legal_move
from game.notation import format_move
from game.rules import Rules
from game.rules.positions import UNNAMED
from game.table import COLUMNS, FOUNDATIONS, Position, Status, view_of
from game.ui.words import counted
from game.work import completed


@dataclass(frozen=True)
class Hint:
    move: str
    why: str
    """One whole sentence, which also says what the move is."""
    chance: float
    """Of winning by making this move and then following Hint, from 0 to 1."""


@dataclass(frozen=True, repr=False)
class View:
    """A position as the player has seen it. It holds no unseen card and no deal number."""

    rules: Rules
    _seen: table.View

    @property
    def piles(self) -> dict[str, list[str | None]]:
        """Each pile by name, from its bottom card to its top, with None for an unseen card."""
        piles = self._seen.piles()
        return {
            name: [None if card == UNSEEN else CODES[card] for card in piles[name]]
            for name in self.rules.piles
        }

    @property
    def columns(self) -> list[list[str | None]]:
        """The piles "1" to "4"."""
        return [self.piles[name] for name in COLUMNS]

    @property
    def pass_number(self) -> int:
        return self._seen.pass_number

    @property
    def base(self) -> str:
        """The rank on which the foundations start, such as "A" or "7"."""
        return RANK_LETTERS[self._seen.base - 1]

    @property
    def status(self) -> Status:
        return self.rules.status(self._seen)

    @property
    def left(self) -> int:
        """The score. Zero is a win."""
        return self.rules.cards_left(self._seen)

    def legal_moves(self) -> list[str]:
        return [format_move(move) for move in self.rules.legal_moves(self._seen)]

    def after(self, move: str) -> "View | None":
        """The view after a move, or None if that would turn up an unseen card."""
        after = self.rules.apply(self._seen, legal_move(self.rules, self._seen, move))
        tops = [pile[-1:] for pile in (*after.columns, after.reserve)]
        fan, turned = after.waste[-self.rules.waste_shown :], after.waste[len(self._seen.waste) :]
        if any(UNSEEN in pile for pile in (*tops, fan, turned)):
            return None
        return view_for(self.rules, after)

    def hints(self) -> list[Hint]:
        """The moves worth considering, best first. There are none once the game is over."""
        ranked = completed(hints_with_chances(self.rules, self._seen))
        return [Hint(format_move(move), why, chance) for (move, why), chance in ranked]

    def hint(self) -> Hint | None:
        return next(iter(self.hints()), None)

    def __repr__(self) -> str:
        return f"<View of {self._headline()}>"

    def __str__(self) -> str:
        rows = [f"{_label(name):<14}{self._contents(name)}" for name in self.rules.piles]
        legal = " ".join(self.legal_moves()) or "none"
        return "\n".join([self._headline(), "", *rows, "", f"Legal moves: {legal}"])

    def _headline(self) -> str:
        return f"{self.rules.name}: {self.status}, {counted(self.left, 'card')} left"

    def _contents(self, name: str) -> str:
        pile = self._seen.piles()[name]
        count = counted(len(pile), "card") if pile else "empty"
        if name == "stock":
            return f"{count}, pass {self.pass_number}" if "waste" in self.rules.piles else count
        if not pile:
            return count
        if name in COLUMNS:
            return " ".join(UNNAMED if card == UNSEEN else CODES[card] for card in pile)
        return f"{CODES[pile[-1]]} ({count})"


def view_for(rules: Rules, position: Position) -> View:
    return View(rules, view_of(position))


def _label(name: str) -> str:
    if name in COLUMNS:
        return f"Column {name}"
    return f"Foundation {name[1]}" if name in FOUNDATIONS else name.capitalize()
