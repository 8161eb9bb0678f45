"""What a move of the Acme family gains over another, in words that can be checked on the table."""

from collections.abc import Iterator
from typing import NamedTuple

from game.advice.acme.layout import GAP, HOME, TURN, Layout, Step, cards_home, is_won
from game.advice.acme.translation import card_from
from game.advice.search.columns import gaps
from game.advice.search.weighing import off_reserve, why_safe
from game.cards import DECK, SUIT_NAMES, UNSEEN, Card, name, suit
from game.rules.acme import Acme
from game.rules.foundations import fits_foundation, height
from game.rules.rule_text import in_words, spelled
from game.table import DRAW, TO_FOUNDATION, Move, Position, View

FIRST_LOOK = "passes are unlimited, so see all its cards before you choose"


class Plan(NamedTuple):
    move: Move
    settled: Layout
    """After the move, and those that then need no thought."""
    steps: list[Step]
    """The best line that starts with the move, if it is one of Hint's choices."""


def for_safe_move(rules: Acme, view: View, move: Move, other: Move | None) -> Iterator[str]:
    if other == DRAW and view.waste[-1:] == (move.card,):
        yield _burial(rules, view)
    yield why_safe(view, move)


def for_joining(line: list[Move], gained: int) -> Iterator[str]:
    opened = "a gap" if gained == 1 else spelled(gained, "gap")
    if len(line) == 1:
        yield f"that opens {opened}"
    else:
        yield f"it is the first of {spelled(len(line), 'move')} that open {opened}"


def for_plan(rules: Acme, view: View, plan: Plan, rival: Plan | None) -> Iterator[str]:
    if plan.move == DRAW:
        yield from _for_turning(rules, view, plan, rival.move if rival else None)
        return
    gains = _gains(rules, view, plan)
    shared = _gains(rules, view, rival) if rival and rival.move != DRAW else {}
    if "reserve" in shared:  # The rival plays that card now, so playing it later is no gain.
        gains.pop("reserve later", None)
    yield from (gain for kind, gain in gains.items() if kind not in shared)
    if rival:
        yield from _drawbacks(rules, view, rival.move, plan.move)
    yield from gains.values()
    yield from _lesser_gains(rules, view, plan.move)


def _gains(rules: Acme, view: View, plan: Plan) -> dict[str, str]:
    """By kind, the most telling first."""
    move, after = plan.move, rules.apply(view, plan.move)
    source, gains = view.pile_of(move.card), {}
    assert source is not None
    end = plan.steps[-1][2] if plan.steps else plan.settled
    if is_won(end):
        gains["win"] = "every card can then be brought home"
    if source == "reserve":
        gains["reserve"] = off_reserve(view)
    elif len(after.reserve) < len(view.reserve):
        gains["reserve"] = "the reserve then gives up a card to fill the gap"
    elif view.reserve:
        top = view.reserve[-1]
        if rules.plays(after, top) and not rules.plays(view, top):
            gains["reserve"] = f"the reserve's {name(top)} can then be played"
        elif not rules.plays(after, top) and end.reserve < len(view.reserve):
            gains["reserve later"] = f"it leads to freeing the reserve's {name(top)}"
    beneath = [card for card in after.piles()[source][-1:] if card != UNSEEN]
    if beneath and "reserve" not in gains and fits_foundation(after, beneath[0]):
        gains["home"] = f"it uncovers the {name(beneath[0])}, which can go up"
    more = rules.cards_left(after) - (52 - cards_home(plan.settled))
    if move.to == TO_FOUNDATION and more > 0:
        gains["home"] = f"{spelled(more, 'more card')} can then go up"
    if after.columns.count(()) > view.columns.count(()):
        gains["gap"] = "that opens a gap"
    elif gaps(plan.settled.columns) > after.columns.count(()) and _hosts(rules, after, move):
        gains["gap"] = "another column can then be built on it"
    return gains


def _lesser_gains(rules: Acme, view: View, move: Move) -> Iterator[str]:
    source = view.pile_of(move.card)
    assert source is not None
    if source == "waste" and rules.spec.in_suit:
        lower = [card for card in view.waste if _must_precede(view, card, move.card)]
        if lower and view.pass_number == rules.spec.passes:
            yield f"in the waste it blocks the {name(lower[-1])}"
        if view.stock and view.pass_number == rules.spec.passes:
            yield _burial(rules, view)
    if source == "waste" and not view.is_gap(move.to):
        yield "it takes a card out of the waste, and needs no gap"
    beneath = rules.apply(view, move).piles()[source][-1:]
    if source == "reserve":
        yield off_reserve(view)
    elif beneath and beneath[0] in view.piles()[source]:
        yield f"it uncovers the {name(beneath[0])}"
    elif source == "waste":
        yield "it empties the waste"


def _drawbacks(rules: Acme, view: View, other: Move, move: Move) -> Iterator[str]:
    """What the other move costs that this one does not."""
    if other == DRAW:
        if view.waste[-1:] == (move.card,) and view.stock and rules.spec.in_suit:
            yield _burial(rules, view)
        return
    card, before_it = name(other.card), _cards_before(view, other.card)
    if other.card == move.card:
        if view.is_gap(other.to):
            yield "that keeps the gap for another card"
        elif other.to == TO_FOUNDATION and _is_needed(rules, view, other.card):
            yield "in a column, other cards can be built on it"
    elif view.is_gap(other.to) and view.is_gap(move.to):
        if (own := _cards_before(view, move.card)) < before_it:
            wait = _of_suit(own, move.card)
            yield f"it waits for {wait} to go up, the {card} for {in_words(before_it)}"
    elif view.is_gap(other.to):
        if before_it > 1:
            wait = _of_suit(before_it, other.card)
            yield f"the {card} would hold the gap, with {wait} to go up before it"
        yield f"it keeps the gap, which the {card} would take"
    elif other.to == TO_FOUNDATION:
        if _is_needed(rules, view, other.card):
            yield f"the {card} may yet be needed to build on"
    elif not rules.spec.runs_move:
        yield f"building the {card} would make a column harder to move"
    if rules.spec.turn > 1 and view.waste[-1:] == (other.card,) and other.card != move.card:
        yield f"taking the {card} would change which cards come up"


def _for_turning(rules: Acme, view: View, plan: Plan, other: Move | None) -> Iterator[str]:
    if plan.steps and is_won(plan.steps[-1][2]):
        yield "every card can then be brought home"
    if coming := plan.steps and _next_play(rules, view, plan.steps):
        card, onto, turns = coming
        goal = {HOME: "can go up", GAP: "can take a gap"}.get(onto, "can be built")
        # Unless it needs the gap, that card would come up after the other move too.
        if other is None or rules.spec.turn > 1 or (onto == GAP and view.is_gap(other.to)):
            yield f"the {name(card)} comes up in {spelled(turns, 'turn')}, and {goal}"
    plays = [move for top in view.reserve[-1:] + view.waste[-1:] for move in rules.plays(view, top)]
    other = other or next(iter(plays), None)
    if other is None:
        yield "neither the reserve nor the waste has a card to play"
        return
    yield from _drawbacks(rules, view, other, DRAW)
    if view.waste[-1:] != (other.card,):
        yield f"the {name(other.card)} can wait, as no turn will cover it"
    elif view.pass_number != rules.spec.passes:
        yield f"the {name(other.card)} can wait for the next pass"
    else:
        yield f"that passes over the {name(other.card)} to reach other cards"


def _is_needed(rules: Acme, view: View, card: Card) -> bool:
    """Whether a card that is not home yet may need this one to lie on."""
    waiting = set(DECK).difference(*view.foundations)
    return any(height(view, each) and rules.builds(view, each, card) for each in waiting)


def _burial(rules: Acme, view: View) -> str:
    if view.pass_number == rules.spec.passes:
        return "on this last pass, the next turn would bury it"
    return "the next turn would bury it"


def _cards_before(view: View, card: Card) -> int:
    """How many cards of its suit must go up before it can."""
    return height(view, card) - len(view.foundations[suit(card)])


def _of_suit(count: int, card: Card) -> str:
    return spelled(count, SUIT_NAMES[suit(card)].removesuffix("s"))


def _hosts(rules: Acme, after: Position, move: Move) -> bool:
    bottoms = [pile[0] for pile in after.columns if pile]
    return move.to != TO_FOUNDATION and any(rules.builds(after, b, move.card) for b in bottoms)


def _must_precede(view: View, card: Card, other: Card) -> bool:
    return suit(card) == suit(other) and height(view, card) < height(view, other)


def _next_play(rules: Acme, view: View, line: list[Step]) -> tuple[Card, int, int] | None:
    """The card that the line turns the stock for, where it goes, and the number of turns."""
    position: Position = view
    if not rules.spec.in_suit:
        card, turns = card_from(view, line[0][0]), 0
        while position.waste[-1:] != (card,):
            position, turns = rules.apply(position, DRAW), turns + 1
        return card, line[0][1], turns
    for turns, (code, onto, _) in enumerate(line):
        top = position.waste[-1] if turns and position.waste else UNSEEN
        if top != UNSEEN and fits_foundation(position, top):
            return top, HOME, turns
        if code != TURN:
            is_next = top == card_from(view, code) and _has_place(rules, position, top, onto)
            return (top, onto, turns) if is_next else None
        position = rules.apply(position, DRAW)
    return None


def _has_place(rules: Acme, position: Position, card: Card, onto: int) -> bool:
    """Whether the place that the search chose is there now, and not only after safe moves."""
    return any(position.is_gap(to) == (onto == GAP) for _, to in rules.column_moves(position, card))
