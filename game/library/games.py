"""One game, move by move."""

from dataclasses import dataclass
from typing import Self

from game.advice.solver import DEFAULT_BUDGET, Verdict, solve
from game.errors import InputError
from game.library.errors import IllegalMove, shown
from game.library.grades import Grades, grades_of
from game.library.moves import legal_move
from game.library.starts import Deal, checked_deal, start_of
from game.library.view import Hint, View, view_for
from game.notation import format_move, parse_moves
from game.records.system import System
from game.rules import DEFAULT_RULES, Rules, find_rules
from game.rules.house import with_house_rules
from game.rules.positions import parse_position
from game.table import Status
from game.ui.words import counted
from game.work import completed


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    """Either "winnable", "unwinnable" (proved) or "unknown" (out of budget)."""
    line: list[str]
    """Moves that win from here. Empty unless the verdict is winnable."""
    nodes: int


def rules(game: str | Rules, **house_rules: bool | int | None) -> Rules:
    """A game's rules, with any house rules: `rules("acme", passes=3)`."""
    if not isinstance(game, str | Rules):
        raise InputError(f"A game is a name such as 'acme', or upcard.rules(…), not {shown(game)}.")
    return with_house_rules(find_rules(game) if isinstance(game, str) else game, house_rules)


class Game:
    """A game from a deal or a position. With neither, the deal is a random one."""

    def __init__(
        self,
        game: str | Rules = DEFAULT_RULES.id,
        deal: int | str | None = None,
        *,
        position: str | None = None,
    ) -> None:
        self.rules: Rules = rules(game)
        self.deal: Deal | None = None
        if position is None:
            self.deal = System().random_deal() if deal is None else checked_deal(deal)
            start = start_of(self.rules, self.deal)
        elif deal is not None:
            raise InputError("A game starts from a deal or from a position, not from both.")
        elif not isinstance(position, str):
            raise InputError(f"A position is text, as in 7H / KH / 2C / -, not {shown(position)}.")
        else:
            start = parse_position(self.rules, position)
        self._positions = [start]
        self._moves: list[str] = []

    @property
    def status(self) -> Status:
        """Either "playing", "won" or "lost"."""
        return self.view().status

    @property
    def left(self) -> int:
        """The score. Zero is a win."""
        return self.view().left

    @property
    def moves(self) -> list[str]:
        """Those played so far."""
        return list(self._moves)

    def legal_moves(self) -> list[str]:
        return self.view().legal_moves()

    def play(self, move: str) -> None:
        """Make a move, or raise IllegalMove with the reason."""
        legal = legal_move(self.rules, self._positions[-1], move)
        self._positions.append(self.rules.apply(self._positions[-1], legal))
        self._moves.append(format_move(legal))

    def undo(self) -> str:
        """Take back the last move, and return it."""
        if not self._moves:
            raise IllegalMove("There is no move to undo.")
        self._positions.pop()
        return self._moves.pop()

    def view(self) -> View:
        """What the player may know. It does not change as the game goes on."""
        return view_for(self.rules, self._positions[-1])

    def hint(self) -> Hint | None:
        """The best move that can be found without peeking, or None once the game is over."""
        return self.view().hint()

    def grade(self) -> Grades:
        """Judge each choice so far by what the player could see."""
        return grades_of(self.rules, self._positions[0], parse_moves(" ".join(self._moves)))

    def solve(self, budget: int = DEFAULT_BUDGET) -> Solution:
        """Whether the game can still be won, with every card known. The budget counts nodes."""
        if type(budget) is not int or budget < 1:
            raise InputError(f"The budget is a number of nodes, from 1, not {shown(budget)}.")
        verdict, line, nodes = completed(solve(self.rules, self._positions[-1], budget))
        return Solution(verdict, [format_move(move) for move in line], nodes)

    def copy(self) -> Self:
        """A game that goes on from here on its own."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _positions=list(self._positions), _moves=self.moves)
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        start = f"deal {self.deal}" if isinstance(self.deal, int) else "set up by hand"
        return f"<Game of {self.rules.name}, {start}, after {counted(len(self._moves), 'move')}>"

    def __str__(self) -> str:
        return str(self.view())
