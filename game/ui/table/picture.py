"""Which cards lie where, and which of them travel between one picture and the next."""

from typing import NamedTuple, TypeAlias

from game.cards import UNSEEN, Card
from game.rules import Rules
from game.table import DRAW, Move, Pile, Slot, View

Picture: TypeAlias = dict[str, Pile]
"""Each pile as it is drawn, with UNSEEN for a card that is face down."""


class Flight(NamedTuple):
    card: Card
    source: Slot | None
    """None for a card that was not in the earlier picture."""
    target: Slot


def picture_of(rules: Rules, view: View) -> Picture:
    """The stock lies face down, also once its cards have been seen."""
    if not view.stock:
        return view.piles()
    top = view.stock[-1] if "stock" in rules.sources else UNSEEN
    return view.piles() | {"stock": (UNSEEN,) * (len(view.stock) - 1) + (top,)}


def flights(before: Picture, after: Picture) -> list[Flight]:
    """What has to move or turn over, bottom cards first. Undo needs no code of its own."""
    leaving, arriving = _surplus(before, after), _surplus(after, before)
    sources: dict[Slot, Slot] = {}
    # A card that stays face up is itself; failing that, one turns over where it lies.
    # Of twins, one that could be turning over is therefore matched last.
    for slot in sorted(arriving, key=lambda slot: leaving.get(slot) == UNSEEN):
        copies = [old for old in leaving if leaving[old] == arriving[slot] != UNSEEN]
        copies.sort(key=lambda old: (old != slot, arriving.get(old) == UNSEEN))
        if copies:
            sources[slot] = copies[0]
            del leaving[copies[0]]
    for slot, card in arriving.items():
        if slot not in sources and slot in leaving and UNSEEN in (card, leaving[slot]):
            sources[slot] = slot
            del leaving[slot]
    # The rest go to or come from the stock, whose top card is the first to leave.
    spare = list(leaving)
    return [
        Flight(card, sources.get(slot) or (spare.pop() if spare else None), slot)
        for slot, card in arriving.items()
    ]


def _surplus(picture: Picture, other: Picture) -> dict[Slot, Card]:
    """The cards of each pile, from the first that differs in the other picture."""
    surplus: dict[Slot, Card] = {}
    for name, pile in picture.items():
        theirs = other[name]
        if pile != theirs:
            pairs = enumerate(zip(pile, theirs, strict=False))
            shared = next((i for i, (a, b) in pairs if a != b), min(len(pile), len(theirs)))
            surplus |= {Slot(name, i): pile[i] for i in range(shared, len(pile))}
    return surplus


def mover(move: Move) -> Card | str:
    """What to mark for a move."""
    return "stock" if move == DRAW else move.card
