"""The table in words, for a player who cannot see it."""

from game.cards import ACE, SUIT_NAMES, UNSEEN, Card, name
from game.records.games.history import History
from game.rules import Rules
from game.table import COLUMNS, DRAW, FOUNDATIONS, TO_DISCARD, TO_FOUNDATION, Move, View, view_of
from game.ui import words
from game.ui.events import Event, Opened, Played, Revisited

PILE_NAMES = {
    "stock": "Stock",
    "waste": "Waste",
    "reserve": "Reserve",
    "discard": "Discard pile",
    **{column: f"Column {column}" for column in COLUMNS},
    **{pile: f"{suit} foundation" for pile, suit in zip(FOUNDATIONS, SUIT_NAMES, strict=True)},
}


def pile_label(position: View, pile: str) -> str:
    cards, title = position.piles()[pile], PILE_NAMES[pile]
    if pile in FOUNDATIONS and position.base != ACE:
        title += f" from {words.base_rank(position)}"
    if not cards:
        return f"{title}, empty"
    if pile in ("stock", "discard"):
        return f"{title}, {words.counted(len(cards), 'card')}"
    count = f", {words.counted(len(cards), 'card')}" if pile == "reserve" else ""
    return f"{title}, {name(cards[-1])}{count}"


def top_cards(rules: Rules, position: View) -> str:
    return ". ".join(pile_label(position, pile) for pile in rules.piles if pile != "discard")


def whole_pile(rules: Rules, position: View, pile: str) -> str:
    """Just what a sighted player sees of it."""
    cards = position.piles()[pile]
    if cards and (pile in COLUMNS or (pile == "waste" and rules.waste_shown > 1)):
        seen = cards if pile in COLUMNS else cards[-rules.waste_shown :]
        return f"{PILE_NAMES[pile]}, from the top: {', '.join(map(_name_or_back, reversed(seen)))}"
    return pile_label(position, pile)


def legal_moves(rules: Rules, position: View) -> str:
    places: dict[Card, list[Move]] = {}
    for move in rules.legal_moves(position):
        places.setdefault(move.card, []).append(move)
    said = [
        rules.describe(position, DRAW) if moves == [DRAW] else f"{name(card)} to {_places(moves)}"
        for card, moves in places.items()
    ]
    return ". ".join(said) or "There is no legal move"


def picked_up(rules: Rules, position: View, card: Card) -> str:
    moves = [move for move in rules.legal_moves(position) if move.card == card]
    return f"Picked up the {name(card)}. It can go {f'to {_places(moves)}' if moves else 'nowhere'}"


def narration(events: list[Event], history: History, deal: int | None, shown: View) -> str:
    """What has just happened to the cards, or "" if that needs no telling."""
    for event in reversed(events):
        match event:
            case Opened(by_page=False):
                return _opening(history.rules, deal, shown)
            case Played(before, step, by_hint):
                # Hint's reason has said what its move is.
                return "" if by_hint else _played(before, history, step)
            case Revisited(undone):
                return _revisited(history, undone=undone)
    return ""


def _name_or_back(card: Card) -> str:
    return "a face-down card" if card == UNSEEN else name(card)


def _played(before: View, history: History, step: list[Move]) -> str:
    after = view_of(history.position)
    said = [_move(before, step[0])]
    if len(step) > 1:
        said.append(f"{words.counted(len(step) - 1, 'more move')} made")
    return ". ".join([*said, *(_ending(history) or _uncovered(before, after, step))])


def _revisited(history: History, *, undone: bool) -> str:
    tops = [pile_label(view_of(history.position), pile) for pile in _in_play(history.rules)]
    return ". ".join(["Undone" if undone else "Redone", *(_ending(history) or tops)])


def _opening(rules: Rules, deal: int | None, position: View) -> str:
    return f"{rules.name}{f', deal {deal}' if deal else ''}. {top_cards(rules, position)}"


def _in_play(rules: Rules) -> list[str]:
    return [pile for pile in rules.piles if pile in ("waste", "reserve", *COLUMNS)]


def _move(before: View, move: Move) -> str:
    if move != DRAW:
        return f"{name(move.card)} to {_places([move])}"
    return "Stock turned" if before.stock else "Waste turned over"


def _places(moves: list[Move]) -> str:
    names = {TO_DISCARD: "the discard pile", TO_FOUNDATION: "its foundation"}
    return " or ".join(names.get(move.to, f"column {move.to}") for move in moves)


def _uncovered(before: View, after: View, step: list[Move]) -> list[str]:
    """The piles whose top card is news."""
    old, new = before.piles(), after.piles()
    return [
        pile_label(after, pile)
        for pile in ("waste", "reserve", *COLUMNS)
        if old[pile][-1:] != new[pile][-1:] and pile != step[-1].to
    ]


def _ending(history: History) -> list[str]:
    if history.status == "playing":
        return []
    if history.status == "won":
        return ["The game is won"]
    return [f"The game is over, with {words.counted(history.cards_left, 'card')} remaining"]
