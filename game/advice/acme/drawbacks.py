"""What a move of the Acme family would spoil, in words that can be checked on the table."""

from collections.abc import Iterator

from game.advice.search.rearranging import fits_foundation, plays, waste_tops
from game.advice.search.weighing import spelled
from game.cards import DECK, UNSEEN, Card, suit
from game.messages import FORMATS, card_name, in_words
from game.rules import Rules
from game.table import DRAW, TO_FOUNDATION, Move, Position, View, height


def drawbacks(rules: Rules, view: View, other: Move, move: Move) -> Iterator[str]:
    """What the other move costs that this one does not. "It" is this move, or its card."""
    if other == DRAW:
        return _of_turning(rules, view, move)
    if other.card == move.card:
        return _of_another_place(rules, view, other)
    return _of_another_card(rules, view, other, move)


def burial(rules: Rules, view: View) -> str:
    if view.pass_number == rules.spec.passes:
        return "on this last pass, a turn of the stock buries it"
    return "a turn of the stock buries it"


def loss_of_next_card(rules: Rules, view: View, other: Move, card: Card) -> str:
    """The words after "the card comes up in N turns", if the other move would lose that card."""
    after = rules.apply(view, other)
    if rules.spec.turn > 1 and card != other.card and card not in waste_tops(rules, after):
        return f"but not once the {card_name(other.card)} is taken"
    if not _loses_its_place(rules, view, after, card):
        return ""
    if other.to == TO_FOUNDATION:
        return f"and needs the {card_name(other.card)} to lie on"
    return f"and needs the place that the {card_name(other.card)} would take"


def losses_of_later_cards(
    rules: Rules, view: View, other: Move, wanted: list[Card]
) -> Iterator[str]:
    """`wanted` has the cards of the stock and the waste that the better line plays, in order."""
    after, played = rules.apply(view, other), card_name(other.card)
    if rules.spec.turn > 1 and view.waste[-1:] == (other.card,):
        rest = [card for card in wanted if card != other.card]
        if hidden := rest[_taken_in_turn(rules, after, rest) :]:
            lost = card_name(hidden[0])
            if wanted[1:2] == hidden[:1] and wanted[0] != other.card:
                first = card_name(wanted[0])
                yield f"the {lost} comes up once the {first} is taken, unless the {played} is"
            yield f"taking the {played} now would shift the threes, and later hide the {lost}"
    for card in wanted:
        if _loses_its_place(rules, view, after, card):
            yield _lost_place(other, card)


def _of_turning(rules: Rules, view: View, move: Move) -> Iterator[str]:
    top = view.waste[-1] if view.waste else UNSEEN
    if top == UNSEEN or not (top == move.card or plays(rules, rules.apply(view, move), top)):
        return
    if rules.spec.turn == 1 and view.stock:
        is_its_card = top == move.card
        yield (
            burial(rules, view) if is_its_card else f"turning first would bury the {card_name(top)}"
        )
    elif UNSEEN not in view.stock and top not in waste_tops(rules, rules.apply(view, DRAW)):
        passed = "it" if top == move.card else f"the {card_name(top)}"
        yield f"once {passed} is passed, turning will not bring it up again"


def _of_another_place(rules: Rules, view: View, other: Move) -> Iterator[str]:
    if view.is_gap(other.to):
        yield "that keeps the gap for another card"
    elif other.to == TO_FOUNDATION and _is_needed(rules, view, other.card):
        yield "in a column, other cards can be built on it"


def _of_another_card(rules: Rules, view: View, other: Move, move: Move) -> Iterator[str]:
    card = card_name(other.card)
    if view.is_gap(other.to):
        yield from _of_filling_a_gap(view, other, move)
    elif other.to == TO_FOUNDATION:
        if _is_needed(rules, view, other.card):
            yield f"the {card} may yet be needed to build on"
    elif not rules.spec.runs_move:
        yield f"building the {card} would make a column harder to move"
    else:
        yield from _of_building(rules, view, other, move)
    if _refills(rules, view, other) and not _refills(rules, view, move):
        yield from _of_a_refill(view, other)
    if rules.spec.turn > 1 and view.waste[-1:] == (other.card,):
        yield from _of_shifting_the_threes(rules, view, other)


def _of_building(rules: Rules, view: View, other: Move, move: Move) -> Iterator[str]:
    host, after = view.piles()[other.to][-1], rules.apply(view, other)
    if fits_foundation(view, host) and host != move.card:
        yield f"the {card_name(other.card)} would cover the {card_name(host)}, which can go up"
    for card in view.stock + view.waste:
        if card != UNSEEN and _loses_its_place(rules, view, after, card):
            yield _lost_place(other, card)


def _of_shifting_the_threes(rules: Rules, view: View, other: Move) -> Iterator[str]:
    card, coming = card_name(other.card), set(waste_tops(rules, view)) - {other.card}
    if coming != set(waste_tops(rules, rules.apply(view, other))):
        if other.card in waste_tops(rules, rules.apply(view, DRAW)):
            yield f"the {card} comes round again, and can be kept to shift the threes later"
        yield f"taking the {card} now would change which cards come up"


def _of_filling_a_gap(view: View, other: Move, move: Move) -> Iterator[str]:
    card, before_it = card_name(other.card), _cards_before(view, other.card)
    if view.is_gap(move.to):
        if (own := _cards_before(view, move.card)) < before_it:
            wait = _of_suit(own, move.card)
            yield f"it waits for {wait} to go up, the {card} for {in_words(before_it)}"
        return
    if before_it > 1:
        wait = _of_suit(before_it, other.card)
        yield f"the {card} would hold the gap, with {wait} to go up before it"
    yield f"it keeps the gap, which the {card} would take"


def _of_a_refill(view: View, other: Move) -> Iterator[str]:
    filler = view.reserve[-1]
    loss = (
        f"moving the {card_name(other.card)} now would spend its column on the {card_name(filler)}"
    )
    if (before_it := _cards_before(view, filler)) > 1:
        yield f"{loss}, which waits for {_of_suit(before_it, filler)}"
    yield loss


def _refills(rules: Rules, view: View, move: Move) -> bool:
    is_shorter = len(rules.apply(view, move).reserve) < len(view.reserve)
    return is_shorter and view.reserve[-1] != move.card


def _lost_place(other: Move, card: Card) -> str:
    if other.to == TO_FOUNDATION:
        return f"the {card_name(card)}, still to come, needs the {card_name(other.card)} to lie on"
    return f"the {card_name(other.card)} would take the only place for the {card_name(card)}"


def _loses_its_place(rules: Rules, view: View, after: Position, card: Card) -> bool:
    """Whether a card that waits in the stock or the waste had a column, and then has nowhere."""
    needs_a_column = card in after.stock + after.waste and not fits_foundation(view, card)
    return needs_a_column and bool(plays(rules, view, card)) and not plays(rules, after, card)


def _taken_in_turn(rules: Rules, position: Position, cards: list[Card]) -> int:
    """How many of these can be turned up and taken, one after the other."""
    for count, card in enumerate(cards):
        if card not in waste_tops(rules, position):
            return count
        while position.waste[-1:] != (card,):
            position = rules.apply(position, DRAW)
        position = position.with_piles(waste=position.waste[:-1])
    return len(cards)


def _is_needed(rules: Rules, view: View, card: Card) -> bool:
    """Whether a card that is not home yet may need this one to lie on."""
    waiting = set(DECK).difference(view.left_out, *view.foundations)
    return any(height(view, each) and rules.builds(view, each, card) for each in waiting)


def _cards_before(view: View, card: Card) -> int:
    """How many cards of its suit must go up before it can."""
    return height(view, card) - len(view.foundations[suit(card)])


def _of_suit(count: int, card: Card) -> str:
    return spelled(count, FORMATS["suit"](suit(card)).removesuffix("s"))
