"""Lines of moves on seen cards: an engine's own, one borrowed from another, and all short ones."""

from typing import NamedTuple

from game.advice.reasons.facts import Fact, Scorer, Tally
from game.cards import UNSEEN
from game.rules import Rules
from game.table import DRAW, Move, Position, View
from game.work import Work

_MOST_POSITIONS = 150
"""Short lines are tried a length at a time, until this many positions have been met."""
_MOST_TURNS = 60
_MOVES_A_SLICE = 12


def draws_unseen(rules: Rules, position: Position) -> bool:
    """Whether using the stock would show a new card."""
    count = len(rules.columns) if rules.deals_on_columns else rules.turn
    return UNSEEN in position.stock[-count - ("stock" in rules.sources) :]


def on_seen_cards(rules: Rules, view: View, moves: list[Move]) -> Work[list[Move]]:
    """As many of the moves as are legal, up to a new card from the stock; and then safe moves."""
    line: list[Move] = []
    for move in moves:
        if not (legal := rules.legal(view, move)):
            break
        if move == DRAW and draws_unseen(rules, view):
            return line or [DRAW]
        line.append(legal)
        view = View(rules.apply(view, legal))
        if len(line) % _MOVES_A_SLICE == 0:
            yield
    while safe := rules.safe_move(view):
        line.append(safe)
        view = View(rules.apply(view, safe))
    return line


def borrowed(rules: Rules, view: View, first: Move, moves: list[Move]) -> Work[list[Move]]:
    """A line that starts with `first`, and then moves the same cards as these do, where it can."""
    line, position = [first], rules.apply(view, first)
    for move in [each for each in moves if each != DRAW]:
        turns, turned = 0, position
        while move.card in turned.stock + turned.waste and not _like(rules, turned, move):
            if turns == _MOST_TURNS or draws_unseen(rules, turned) or not rules.can_draw(turned):
                break
            turns, turned = turns + 1, rules.apply(turned, DRAW)
        if found := _like(rules, turned, move):
            line, position = [*line, *[DRAW] * turns, found], rules.apply(turned, found)
        yield
    return line


def _like(rules: Rules, position: Position, move: Move) -> Move | None:
    """The move itself, or else its card to another column."""
    slots = [s for s in position.slots_of(move.card) if s.depth in rules.lifted(position, s.pile)]
    moves = rules.moves_from(position, slots) if move.to.isdecimal() else []
    others = [each for each in moves if each.to.isdecimal()]
    return rules.legal(position, move) or min(
        others, key=lambda each: position.is_gap(each.to), default=None
    )


def tallies(rules: Rules, scorer: Scorer, view: View, line: list[Move]) -> Work[list[Tally]]:
    """After each move."""
    found: list[Tally] = []
    position: Position = view
    for move in line:
        position = rules.apply(position, move)
        found.append(scorer.tally(position))
        if len(found) % _MOVES_A_SLICE == 0:
            yield
    return found


class Reach(NamedTuple):
    """What the short lines that start with one move can do."""

    shortest: dict[tuple[Fact, int], list[Move]]
    """For each fact and amount that any of them reaches."""
    whole_to: int | None
    """Every line of up to so many moves was tried. None if every line was."""
    luck_from: int | None
    """From this move on, a card that is unseen now could be played."""

    def most(self, fact: Fact, within: int | None = None) -> int:
        return max(
            (
                amount
                for (each, amount), line in self.shortest.items()
                if each == fact and (within is None or len(line) <= within)
            ),
            default=0,
        )


def reach_of(rules: Rules, scorer: Scorer, view: View, first: Move, longest: int) -> Work[Reach]:
    shortest: dict[tuple[Fact, int], list[Move]] = {}
    level = [([first], rules.apply(view, first))]
    met, luck_from = {_key(level[0][1])}, None
    for length in range(1, longest + 1):
        for index, (line, position) in enumerate(level):
            for fact in scorer.tally(position).items():
                shortest.setdefault(fact, line)
            if index % _MOVES_A_SLICE == 0:
                yield
        further = []
        for line, position in level:
            moves = rules.legal_moves(position)
            if luck_from is None and _shows_unseen(rules, position):
                luck_from = length + 1
            if DRAW in moves and draws_unseen(rules, position):
                moves.remove(DRAW)
                luck_from = luck_from or (None if rules.deals_on_columns else length + 2)
            if len(met) > _MOST_POSITIONS:
                return Reach(shortest, length, luck_from or length + 1)
            for move in [each for each in moves if not rules.is_lone(position, each)]:
                if (key := _key(after := rules.apply(position, move))) not in met:
                    met.add(key)
                    further.append(([*line, move], after))
            yield
        if not (level := further):
            return Reach(shortest, None, luck_from)
    return Reach(shortest, longest, luck_from)


def _key(position: Position) -> object:
    """The order of the discards makes no difference."""
    cards = position.columns, position.cells, position.waste, position.stock
    return cards, len(position.reserve), position.pass_number


def _shows_unseen(rules: Rules, position: Position) -> bool:
    piles = ("waste", *rules.sources)
    return any(
        position.pile(pile)[-1:] == (UNSEEN,) and not rules.is_covered(position, pile)
        for pile in piles
    )
