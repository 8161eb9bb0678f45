"""Whether a game is lost: no series of moves can turn up a card or lower the score.

The search stops at the first card that would turn up, so it judges only by cards that were seen.
"""

from collections import deque
from collections.abc import Callable, Iterator

from game.messages import as_sentence, worded
from game.rules.moving import Mechanics
from game.rules.reach import could_gain
from game.rules.refusals import why_not_draw
from game.rules.safety import is_needed
from game.table import DRAW, Position, Slot

MOST_WAITING = 24
MOST_MADE = 500
"""This follows every move, so it gives up early on a position with many ways to go on."""


def is_dead_end(rules: Mechanics, start: Position) -> bool:
    """For a game that is not won."""
    is_progress = _test_of_progress(rules, start)
    if rules.can_draw(start) and (rules.deals_on_columns or is_progress(rules.apply(start, DRAW))):
        return False
    if rules.foundations and not could_gain(rules, start):
        return True
    waiting, met, made = deque([start]), {rules.search_key(start): start.pass_number}, 0
    while waiting:
        if not rules.table.plays_out and (len(waiting) > MOST_WAITING or made > MOST_MADE):
            return False
        for after in _next_positions(rules, waiting.popleft()):
            if is_progress(after):
                return False
            key, made = rules.search_key(after), made + 1
            if key not in met or (rules.passes and after.pass_number < met[key]):
                met[key] = after.pass_number
                waiting.append(after)
    return True


def _test_of_progress(rules: Mechanics, start: Position) -> Callable[[Position], bool]:
    left, hidden = rules.cards_left(start), _hidden_count(start)

    def is_progress(position: Position) -> bool:
        if rules.cards_left(position) < left or (hidden and _hidden_count(position) < hidden):
            return True
        if not rules.table.plays_out:
            return False
        is_for_good = rules.tableau.build is None and position.columns != start.columns
        return is_for_good or _undealt(position) < _undealt(start)

    return is_progress


def _hidden_count(position: Position) -> int:
    return sum(map(int.bit_count, position.hidden))


def _undealt(position: Position) -> int:
    return len(position.stock) + len(position.waste) + len(position.reserve)


def _next_positions(rules: Mechanics, position: Position) -> Iterator[Position]:
    """After each move that could matter, and each that turning the stock alone makes possible."""
    slots = [slot for slot in rules.movers(position) if _could_matter(rules, position, slot)]
    yield from _after_moves(rules, position, slots)
    if rules.deals_on_columns and rules.can_draw(position):
        yield rules.apply(position, DRAW)
    hidden, last_pass = position.hidden, position.pass_number + 1  # Any later pass repeats that.
    piles = rules.sources if rules.waste_takes else {"stock", "waste"}.intersection(rules.sources)
    while rules.table.waste and rules.can_draw(position):
        position = rules.apply(position, DRAW)
        if position.pass_number > last_pass:
            return
        if position.hidden != hidden:
            yield position
        tops = [position.top_of(pile) for pile in sorted(piles) if rules.lifted(position, pile)]
        yield from _after_moves(rules, position, tops)


def _could_matter(rules: Mechanics, position: Position, slot: Slot) -> bool:
    return slot.pile not in rules.foundations or is_needed(rules, position, position.card_at(slot))


def _after_moves(rules: Mechanics, position: Position, slots: list[Slot]) -> Iterator[Position]:
    for slot in slots:
        is_whole_column = slot.depth == 0 and slot.pile.isdecimal()
        for to in rules.destinations(position, slot):
            if not (is_whole_column and position.is_gap(to)):
                yield rules.moved(position, slot, to)


def why_dead_end(rules: Mechanics, position: Position) -> str:
    """In a sentence or two that name no unseen card."""
    if rules.discards == "lower of a suit" and rules.table.plays_out:
        if all(position.columns):
            return worded("dead_end.no_gap")
        return worded("dead_end.no_ace")
    if rules.table.plays_out and rules.foundations and rules.table.waste:
        return f"{_why_the_stock_fails(rules, position)} {_why_the_table_fails(position)}"
    if not rules.legal_moves(position):
        return worded("dead_end.no_move")
    if not rules.foundations:
        return worded("dead_end.none_cleared")
    if any(position.hidden):
        return worded("dead_end.none_turned_up")
    return worded("dead_end.none_put_up")


def _why_the_stock_fails(rules: Mechanics, position: Position) -> str:
    if not rules.can_draw(position):
        return as_sentence(why_not_draw(rules, position))
    if rules.turn > 1 or position.pass_number != rules.passes:
        return worded("dead_end.stock_in_vain")
    return worded("dead_end.stock_seen", count=len(position.stock))


def _why_the_table_fails(position: Position) -> str:
    match [*position.reserve[-1:], *position.waste[-1:]]:
        case [card, other]:
            return worded("dead_end.no_place_for_two", card=card, other=other)
        case [card]:
            return worded("dead_end.no_place", card=card)
    return worded("dead_end.none_goes_up")
