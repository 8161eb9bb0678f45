"""One game, move by move, and what a player may know of it. Each leads to the other."""

from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Self

from game.advice import hindsight
from game.advice.hints import hints_with_chances
from game.advice.search.guesses import filled_in
from game.advice.solver import DEFAULT_BUDGET, fewest_left, solve
from game.cards import CODES, RANK_LETTERS, UNSEEN
from game.errors import InputError
from game.library.answers import Best, Hint, Review, Solution
from game.library.drawing import as_html
from game.library.errors import IllegalMove, shown
from game.library.grades import Grades, grades_of
from game.library.moves import legal_move
from game.library.printing import as_text, counted, headline
from game.library.rule_sets import GameName, rules
from game.library.starts import Deal, checked_deal, start_of
from game.notation import format_move, parse_moves
from game.records.system import System
from game.rules import DEFAULT_RULES, Rules
from game.rules.positions import format_position, parse_position
from game.table import Move, Position, Status, unseen_cards, unseen_count, view_of
from game.table import View as Seen
from game.work import completed


@dataclass(frozen=True, repr=False)
class View:
    """A position as the player has seen it. It holds no unseen card and no deal number."""

    rules: Rules
    _seen: Seen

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
        """The piles "1", "2" and so on."""
        return [pile for name, pile in self.piles.items() if name in self.rules.columns]

    @property
    def unseen(self) -> list[str]:
        """The cards that have not been seen, in the order of the pack."""
        return [CODES[card] for card in unseen_cards(self._seen)]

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
        if sum(map(int.bit_count, after.hidden)) < unseen_count(self._seen):
            return None
        return View(self.rules, view_of(after))

    def sample(self, random: Random) -> "Game":
        """A game with this view, in which the unseen cards lie in a random order."""
        if not callable(getattr(random, "shuffle", None)):
            raise InputError(f"A sample needs a random.Random, not {shown(random)}.")
        cards = unseen_cards(self._seen)
        random.shuffle(cards)
        return Game._from(self.rules, filled_in(self._seen, cards))

    def hints(self) -> list[Hint]:
        """The moves worth considering, best first. There are none once the game is over."""
        ranked = completed(hints_with_chances(self.rules, self._seen))
        return [Hint(format_move(move), why, chance) for (move, why), chance in ranked]

    def hint(self) -> Hint | None:
        return next(iter(self.hints()), None)

    def __repr__(self) -> str:
        return f"<View of {headline(self.rules, self._seen)}>"

    def __str__(self) -> str:
        return as_text(self.rules, self._seen)

    def _repr_html_(self) -> str:
        return as_html(self.rules, self._seen)


class Game:
    """A game from a deal or a position. With neither, the deal is a random one."""

    def __init__(
        self,
        game: GameName = DEFAULT_RULES.id,
        deal: int | str | date | None = None,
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

    @classmethod
    def _from(cls, rule_set: Rules, start: Position) -> Self:
        game = object.__new__(cls)
        game.rules, game.deal, game._positions, game._moves = rule_set, None, [start], []
        return game

    @property
    def position(self) -> str:
        """As text, with every card named. `Game(game.rules, position=…)` reads it back."""
        return format_position(self.rules, self._positions[-1])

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
        return View(self.rules, view_of(self._positions[-1]))

    def hint(self) -> Hint | None:
        """The best move that can be found without peeking, or None once the game is over."""
        return self.view().hint()

    def grade(self) -> Grades:
        """Judge each choice so far by what the player could see."""
        return grades_of(self.rules, self._positions[0], parse_moves(" ".join(self._moves)))

    def solve(self, budget: int = DEFAULT_BUDGET, *, lone_moves: bool = True) -> Solution:
        """Whether the game can still be won, with every card known. The budget counts nodes."""
        search = solve(self.rules, self._positions[-1], _checked(budget), lone_moves=lone_moves)
        verdict, line, nodes = completed(search)
        return Solution(verdict, _as_text(line), nodes)

    def best(self, budget: int = DEFAULT_BUDGET, *, lone_moves: bool = True) -> Best:
        """The fewest cards that can be left from here, with every card known."""
        position, nodes = self._positions[-1], _checked(budget)
        best = completed(fewest_left(self.rules, position, nodes, lone_moves=lone_moves))
        return Best(best.left, best.proved, _as_text(best.line))

    def review(self, budget: int = DEFAULT_BUDGET) -> Review:
        """Until which move the game could be won, with every card known."""
        start, moves = self._positions[0], parse_moves(" ".join(self._moves))
        found = completed(hindsight.review(self.rules, start, moves, _checked(budget)))
        better = format_move(found.better) if found.better else None
        line = _as_text(found.line)
        return Review(found.verdicts, found.lost_at, better, found.blame, found.line_from, line)

    def par(self) -> int:
        """The cards that Hint leaves when it plays this game from its start."""
        return completed(hindsight.left_by_hint(self.rules, self._positions[0]))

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

    def _repr_html_(self) -> str:
        return self.view()._repr_html_()


def _checked(budget: int) -> int:
    if type(budget) is not int or budget < 1:
        raise InputError(f"The budget is a number of nodes, from 1, not {shown(budget)}.")
    return budget


def _as_text(moves: list[Move]) -> list[str]:
    return [format_move(move) for move in moves]
