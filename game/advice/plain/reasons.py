"""Why the plain player's move is worth making. Each reason is read off the positions themselves."""

from collections.abc import Iterator

from game.advice.search.columns import COLUMNS
from game.advice.search.weighing import off_reserve, spelled
from game.messages import card_name
from game.rules import Rules
from game.table import DRAW, Move, View


def for_plan(rules: Rules, view: View, plan: list[Move]) -> Iterator[str]:
    """For the first move of the plan."""
    return _why_draw(rules, view) if plan[0] == DRAW else _why_play(rules, view, plan)


def gain_of(rules: Rules, view: View, plan: list[Move]) -> str:
    """What moves other than draws achieve, to follow "moves that". Empty if nothing."""
    end = rules.after(view, plan)
    if len(end.reserve) < len(view.reserve):
        return "play from the reserve"
    if len(end.waste) < len(view.waste):
        return "play from the waste"
    return "leave fewer cards" if rules.cards_left(end) < rules.cards_left(view) else ""


def _why_play(rules: Rules, view: View, plan: list[Move]) -> Iterator[str]:
    after, source = rules.apply(view, plan[0]), view.pile_of(plan[0].card)
    assert source is not None
    if plan[1:]:
        yield f"it is the first of {spelled(len(plan), 'move')} that {gain_of(rules, view, plan)}"
        yield f"it starts moves that {gain_of(rules, view, plan)}"
    elif source == "reserve":
        yield off_reserve(view)
    elif len(after.reserve) < len(view.reserve):
        yield "the reserve then gives up a card to fill the gap"
    elif beneath := after.piles()[source][-1:]:
        yield f"it uncovers the {card_name(beneath[0])}"
    else:
        yield "that opens a gap" if source in COLUMNS else "it empties the waste"


def _why_draw(rules: Rules, view: View) -> Iterator[str]:
    playable = {move.card for move in rules.legal_moves(view)}
    if playable.isdisjoint(view.reserve[-1:] + view.waste[-1:]):
        yield "neither the reserve nor the waste has a card to play"
    yield "that brings up another card" if view.stock else "that starts another pass"
