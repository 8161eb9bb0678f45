"""What a move of Aces Up gains over another, in words that can be checked on the table."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from game.advice.search.columns import COLUMNS
from game.advice.search.outlook import SURE
from game.advice.search.weighing import spelled
from game.cards import ACE, Card, rank, suit
from game.messages import card_name, in_words
from game.rules.legality import beaten_by, strength
from game.table import DRAW, Move, Pile, View, unseen_cards

_LAST_ORDERS = 24


class BestTurn(NamedTuple):
    """The best turn that starts with a certain move."""

    move: Move
    lifts: int
    """Moves to gaps, that one included."""
    at_once: int
    """Cards that go before another move to a gap."""
    in_all: int
    at_most: int
    """The most that could go in any turn that starts so."""
    piles: list[Pile]
    """The columns as the turn ends, in no order."""
    counted_chance: int
    """The chance to win, where every order of the cards to come was tried. Otherwise zero."""

    @property
    def bottoms(self) -> list[Card]:
        return [pile[0] for pile in self.piles if pile]


def without_a_choice(view: View, move: Move) -> Iterator[str]:
    """For a discard, or for a deal that nothing else can come before."""
    if move != DRAW:
        higher = beaten_by(view, move.card)
        assert higher is not None
        gap = ", and it leaves a gap" if len(_column(view, move.card)) == 1 else ""
        yield f"the {card_name(higher)} beats it{gap}"
    elif all(view.columns):
        yield "no card can be discarded, and there is no gap to use"
    elif all(len(pile) < 2 for pile in view.columns):
        yield "no card can be discarded, and moving one to a gap would uncover nothing"
    else:
        yield "no card can be discarded, and there is no Ace to lift into the gap"


def for_plan(view: View, plan: BestTurn, rival: BestTurn | None) -> Iterator[str]:
    if plan.counted_chance > (rival.counted_chance if rival else 0):
        orders = round(_LAST_ORDERS * plan.counted_chance / SURE)
        if view.stock:
            yield f"you can then win with {orders} of the 24 orders of the last four cards"
        yield "it leads to a win" if not view.stock else f"{orders} of the 24 last deals then win"
    if plan.move == DRAW:
        yield from _for_keeping_the_gap(rival)
    elif plan.move.to not in COLUMNS:
        yield from _more_cards_go(view, plan, rival)
        for card in plan.bottoms:
            is_lifted = all(pile[:1] != (card,) for pile in view.columns)
            if is_lifted and rival and card not in rival.bottoms:
                yield f"discarding first keeps the gap for the {card_name(card)}"
        yield "discarding first leaves the gap free, to use or to keep"
    else:
        yield from _more_cards_go(view, plan, rival)
        is_behind = rival is not None and plan.in_all < rival.in_all
        price = "fewer cards go now" if is_behind else ""
        price = price if plan.in_all else "nothing can go yet"
        for gain in _better_table(view, plan, rival):
            yield from [f"{price}, but {gain}", gain] if price else [gain]


def _for_keeping_the_gap(rival: BestTurn | None) -> Iterator[str]:
    if rival:
        blocker = card_name(rival.move.card)
        yield f"the gap comes back if its new card goes, but not with the {blocker} in it"
    yield "if the card dealt in the gap can go, the gap is yours again"


def _more_cards_go(view: View, plan: BestTurn, rival: BestTurn | None) -> Iterator[str]:
    if plan.in_all <= (rival.at_most if rival else 0):
        return
    cards = spelled(plan.in_all, "card")
    if plan.move.to not in COLUMNS:
        gain = f"{cards} can then go this turn"
    elif plan.at_once == plan.in_all:
        gain = f"{cards} can then go"
    else:
        gain = f"with {spelled(plan.lifts - 1, 'more move')} to a gap, {cards} can go"
    if rival and rival.move != DRAW:
        fewer = f"only {in_words(rival.at_most)}" if rival.at_most else "none"
        yield f"{gain}, but {fewer} after the {card_name(rival.move.card)}"
        yield f"{gain}, but {fewer} the other way"
        yield f"{gain}, not {in_words(rival.at_most)}" if rival.at_most else gain
    if plan.move.to in COLUMNS and plan.at_once == plan.in_all:
        yield f"{_uncovers(view, plan)}, and {gain}"
    yield gain


def _better_table(view: View, plan: BestTurn, rival: BestTurn | None) -> Iterator[str]:
    """How the table that the plan leaves is better, where it discards no more than its rival."""
    card, uncovered = plan.move.card, _column(view, plan.move.card)[-2]
    others = rival.piles if rival else list(view.columns)
    other_bottoms = [pile[0] for pile in others if pile]
    for ace in plan.bottoms:
        # If the rival lifts an Ace too, that one buries nothing either.
        is_matched = ace == card and rival and rival.move != DRAW and rank(rival.move.card) == ACE
        if rank(ace) == ACE and ace not in other_bottoms and not is_matched:
            yield (
                "there it buries nothing"
                if ace == card
                else f"the {card_name(ace)} can then get to a gap"
            )
    if rival and rival.move == DRAW:
        yield f"{_uncovers(view, plan)}, and a deal would fill the gap anyway"
    if plan.piles.count(()) > others.count(()):
        yield "it leads to a gap that stays open for the next deal"
    if _lone_cards(plan.piles) > _lone_cards(others):
        yield "it leaves a column one card from empty"
    if rival and rival.move != DRAW and not rival.at_most and not plan.in_all:
        yield from _better_lift(view, card, rival.move.card)
    if view.stock and (victims := _lower_to_come(view, uncovered)) > 2:
        yield f"{_uncovers(view, plan)}, which beats {spelled(victims, 'card')} to come"
    if plan.at_once:
        yield f"{_uncovers(view, plan)}, and {spelled(plan.at_once, 'card')} can then go"
    yield _uncovers(view, plan)


def _better_lift(view: View, card: Card, other: Card) -> Iterator[str]:
    """Of two moves that only fill the gap."""
    own, its = _beaters(view, card), _beaters(view, other)
    if 0 < own < its and own <= 2:
        yield f"only {spelled(own, 'card')} in play can beat it, so it belongs at the bottom"
    if len(_column(view, card)) > len(_column(view, other)):
        yield f"it digs in a taller column than the {card_name(other)}'s"
    if own > its and own > 3:
        yield f"{spelled(own, 'card')} in play can beat it, so the gap may soon come back"


def _uncovers(view: View, plan: BestTurn) -> str:
    return f"it uncovers the {card_name(_column(view, plan.move.card)[-2])}"


def _lone_cards(piles: list[Pile]) -> int:
    return sum(len(pile) == 1 and rank(pile[0]) != ACE for pile in piles)


def _beaters(view: View, card: Card) -> int:
    in_play = chain(unseen_cards(view), *view.columns)
    return sum(suit(each) == suit(card) and strength(each) > strength(card) for each in in_play)


def _lower_to_come(view: View, card: Card) -> int:
    to_come = unseen_cards(view)
    return sum(suit(each) == suit(card) and strength(each) < strength(card) for each in to_come)


def _column(view: View, top: Card) -> Pile:
    return next(pile for pile in view.columns if pile[-1:] == (top,))
