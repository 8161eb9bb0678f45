"""Between a view of the Acme family and the models' layouts."""

from collections.abc import Hashable

from game.advice.acme.layout import GAP, HOME, NO_SLOT, TURN, Context, Layout, Step
from game.advice.search.columns import COLUMNS, Columns, arranged
from game.cards import UNSEEN, Card, card_of, suit
from game.rules import Rules
from game.table import DRAW, TO_FOUNDATION, Move, View, height, unseen_cards


def _code(view: View, card: Card) -> int:
    return UNSEEN if card == UNSEEN else 4 * height(view, card) + suit(card)


def unseen_codes(view: View) -> list[int]:
    return [_code(view, card) for card in unseen_cards(view)]


def columns_of(view: View) -> Columns:
    return arranged(*[sum([1 << _code(view, card) for card in pile]) for pile in view.columns])


def layout_of(rules: Rules, view: View) -> tuple[Layout, Context]:
    order = [_code(view, card) for card in view.waste + view.stock[::-1]]
    slots = [NO_SLOT] * 52
    for slot, card in enumerate(order):
        if card != UNSEEN:
            slots[card] = slot
    layout = Layout(
        columns=columns_of(view),
        wanted=sum([1 << 4 * len(pile) + home for home, pile in enumerate(view.foundations)]),
        talon=(1 << len(order)) - 1,
        cursor=len(view.waste),
        seen=len(order) - order.count(UNSEEN),
        second_pass=view.pass_number == rules.spec.passes,
        reserve=len(view.reserve),
        reserve_top=_code(view, view.reserve[-1]) if view.reserve else UNSEEN,
    )
    return layout, Context(order, slots, rules.spec.refills, rules.spec.runs_move)


def identity(layout: Layout, context: Context) -> Hashable:
    """Equal for layouts of the same position, though their contexts number the slots otherwise."""
    talon = tuple([card for slot, card in enumerate(context.order) if layout.talon >> slot & 1])
    in_waste = (layout.talon & (1 << layout.cursor) - 1).bit_count()
    return layout._replace(talon=0, cursor=in_waste, seen=0), talon


def card_from(view: View, code: int) -> Card:
    return card_of(view.base + code // 4, code % 4)


def first_move(view: View, step: Step) -> Move:
    """The move that takes a step, or that turns the stock towards its card."""
    code, onto, _ = step
    card = card_from(view, code)
    if code == TURN or card in view.stock or card in view.waste[:-1]:
        return DRAW
    if onto == HOME:
        return Move(card, TO_FOUNDATION)
    top = () if onto == GAP else (card_from(view, onto),)
    # A later step of a line may find its place gone. That move is then not legal.
    places = (name for name in COLUMNS if view.pile(name)[-1:] == top)
    return Move(card, next(places, COLUMNS[0]))
