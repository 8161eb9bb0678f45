"""What a move of the Acme family gains over another, in words that can be checked on the table."""

from collections.abc import Iterator
from typing import NamedTuple

from game.advice.acme.drawbacks import burial, drawbacks, loss_of_next_card, losses_of_later_cards
from game.advice.acme.layout import GAP, HOME, TURN, Layout, Step, cards_home, is_won
from game.advice.acme.translation import card_from
from game.advice.search.columns import gaps
from game.advice.search.rearranging import column_moves, fits_foundation, plays
from game.advice.search.weighing import off_reserve, spelled, why_safe
from game.cards import UNSEEN, Card, suit
from game.messages import card_name
from game.rules import Rules
from game.table import DRAW, TO_FOUNDATION, Move, Position, View, height

FIRST_LOOK = "passes are unlimited, so see all its cards before you choose"


class Plan(NamedTuple):
    move: Move
    settled: Layout
    """After the move, and those that then need no thought."""
    steps: list[Step]
    """The best line that starts with the move, if it is one of Hint's choices."""


def for_safe_move(rules: Rules, view: View, move: Move, other: Move | None) -> Iterator[str]:
    """Such a move can be made at any time, so against another it is the other that costs."""
    if other:
        yield from drawbacks(rules, view, other, move)
    yield why_safe(view, move)


def for_joining(
    rules: Rules, view: View, line: list[Move], gained: int, other: Move | None
) -> Iterator[str]:
    if other:
        yield from drawbacks(rules, view, other, line[0])
    opened = "a gap" if gained == 1 else spelled(gained, "gap")
    if len(line) == 1:
        yield f"that opens {opened}"
    else:
        yield f"it is the first of {spelled(len(line), 'move')} that open {opened}"


def for_plan(rules: Rules, view: View, plan: Plan, rival: Plan | None) -> Iterator[str]:
    if plan.move == DRAW:
        yield from _for_turning(rules, view, plan, rival.move if rival else None)
        return
    gains = _gains(rules, view, plan)
    shared = _gains(rules, view, rival) if rival else {}
    if "reserve" in shared:  # The rival plays that card now, so playing it later is no gain.
        gains.pop("reserve later", None)
    yield from (gain for kind, gain in gains.items() if kind not in shared)
    if rival:
        yield from drawbacks(rules, view, rival.move, plan.move)
    yield from gains.values()
    yield from _lesser_gains(rules, view, plan.move)


def _gains(rules: Rules, view: View, plan: Plan) -> dict[str, str]:
    """By kind, the most telling first."""
    move, after, gains = plan.move, rules.apply(view, plan.move), {}
    end = plan.steps[-1][2] if plan.steps else plan.settled
    if is_won(end):
        gains["win"] = "every card can then be brought home"
    source = None if move == DRAW else view.pile_of(move.card)
    if source == "reserve":
        gains["reserve"] = off_reserve(view)
    elif len(after.reserve) < len(view.reserve):
        gains["reserve"] = "the reserve then gives up a card to fill the gap"
    elif view.reserve:
        top = view.reserve[-1]
        if plays(rules, after, top) and not plays(rules, view, top):
            gains["reserve"] = f"the reserve's {card_name(top)} can then be played"
        elif not plays(rules, after, top) and end.reserve < len(view.reserve):
            gains["reserve later"] = f"it leads to freeing the reserve's {card_name(top)}"
    if source is None:
        return gains
    beneath = [card for card in after.piles()[source][-1:] if card != UNSEEN]
    if beneath and "reserve" not in gains and fits_foundation(after, beneath[0]):
        gains["home"] = f"it uncovers the {card_name(beneath[0])}, which can go up"
    more = rules.cards_left(after) - (52 - cards_home(plan.settled))
    if move.to == TO_FOUNDATION and more > 0:
        gains["home"] = f"{spelled(more, 'more card')} can then go up"
    if after.columns.count(()) > view.columns.count(()):
        gains["gap"] = "that opens a gap"
    elif gaps(plan.settled.columns) > after.columns.count(()) and _hosts(rules, after, move):
        gains["gap"] = "another column can then be built on it"
    return gains


def _lesser_gains(rules: Rules, view: View, move: Move) -> Iterator[str]:
    source = view.pile_of(move.card)
    assert source is not None
    if source == "waste" and rules.spec.in_suit:
        lower = [card for card in view.waste if _must_precede(view, card, move.card)]
        if lower and view.pass_number == rules.spec.passes:
            yield f"in the waste it blocks the {card_name(lower[-1])}"
        if view.stock and view.pass_number == rules.spec.passes:
            yield burial(rules, view)
    if source == "waste" and not view.is_gap(move.to):
        yield "it takes a card out of the waste, and needs no gap"
    beneath = rules.apply(view, move).piles()[source][-1:]
    if source == "reserve":
        yield off_reserve(view)
    elif beneath and beneath[0] in view.piles()[source]:
        yield f"it uncovers the {card_name(beneath[0])}"
    elif source == "waste":
        yield "it empties the waste"


def _for_turning(rules: Rules, view: View, plan: Plan, other: Move | None) -> Iterator[str]:
    if plan.steps and is_won(plan.steps[-1][2]):
        yield "every card can then be brought home"
    coming = _next_play(rules, view, plan.steps) if plan.steps else None
    if coming:
        card, onto, turns = coming
        arrival = f"the {card_name(card)} comes up in {spelled(turns, 'turn')}"
        goal = {HOME: "can go up", GAP: "can take a gap"}.get(onto, "can be built")
        if other is None:
            yield f"{arrival}, and {goal}"
        elif loss := loss_of_next_card(rules, view, other, card):
            yield f"{arrival}, {loss}"
    tops = view.reserve[-1:] + view.waste[-1:]
    other = other or next((move for top in tops for move in plays(rules, view, top)), None)
    if other is None:
        yield "neither the reserve nor the waste has a card to play"
        return
    cards = dict.fromkeys(card_from(view, code) for code, _, _ in plan.steps if code != TURN)
    if wanted := [card for card in cards if card in view.stock + view.waste]:
        yield from losses_of_later_cards(rules, view, other, wanted)
    yield from drawbacks(rules, view, other, DRAW)
    if view.waste[-1:] != (other.card,):
        if coming and rules.spec.turn > 1:
            yield f"{arrival} and {goal}, while the {card_name(other.card)} can wait"
        yield f"the {card_name(other.card)} can wait, as no turn will cover it"
    elif view.pass_number != rules.spec.passes:
        yield f"the {card_name(other.card)} can wait for the next pass"
    else:
        yield f"that passes over the {card_name(other.card)} to reach other cards"


def _hosts(rules: Rules, after: Position, move: Move) -> bool:
    bottoms = [pile[0] for pile in after.columns if pile]
    return move.to != TO_FOUNDATION and any(rules.builds(after, b, move.card) for b in bottoms)


def _must_precede(view: View, card: Card, other: Card) -> bool:
    return suit(card) == suit(other) and height(view, card) < height(view, other)


def _next_play(rules: Rules, view: View, line: list[Step]) -> tuple[Card, int, int] | None:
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


def _has_place(rules: Rules, position: Position, card: Card, onto: int) -> bool:
    """Whether the place that the search chose is there now, and not only after safe moves."""
    return any(
        position.is_gap(to) == (onto == GAP) for _, to, _ in column_moves(rules, position, card)
    )
