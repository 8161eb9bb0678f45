"""The table in words, for a player who cannot see it."""

from game.cards import ACE, CODES, SUIT_LETTERS, UNSEEN
from game.messages import card_name, one_after_another, worded
from game.records.games.history import History
from game.rules import Rules
from game.table import DRAW, TO_CELL, TO_FOUNDATION, Move, Slot, View, kind_of, view_of
from game.ui import words
from game.ui.events import Event, Opened, Played, Revisited
from game.ui.input.gestures import moves_of


def pile_name(rules: Rules, pile: str) -> str:
    kind = "place" if pile in rules.covers else kind_of(pile)
    if kind != "foundation":
        return worded(f"pile.{kind}", number=pile.removeprefix("c"))
    if rules.has_twins:
        return worded(
            "pile.twin_foundation", suit=SUIT_LETTERS.index(pile[1]), number=pile[2:] or 1
        )
    return worded("pile.foundation", suit=SUIT_LETTERS.index(pile[1]))


def pile_label(rules: Rules, view: View, pile: str) -> str:
    cards, title = view.pile(pile), pile_name(rules, pile)
    if pile in rules.foundations and view.base != ACE:
        title = worded("speech.from_base", pile=title, base=words.base_rank(view))
    if not cards:
        return worded("speech.empty", pile=title)
    if pile in ("stock", "discard") and pile not in rules.sources:
        return worded("speech.count", pile=title, count=len(cards))
    if pile in ("stock", "reserve"):
        return worded("speech.top_and_count", pile=title, top=cards[-1], count=len(cards))
    return worded("speech.top", pile=title, top=cards[-1])


def top_cards(rules: Rules, view: View) -> str:
    piles = [pile for pile in rules.piles if pile != "discard"]
    return one_after_another(
        pile_label(rules, view, pile) for pile in _in_the_open(rules, view, piles)
    )


def whole_pile(rules: Rules, view: View, pile: str) -> str:
    """Just what a sighted player sees of it."""
    cards, title = view.pile(pile), pile_name(rules, pile)
    if cards and pile in rules.covers:
        above = [top for place in rules.covers[pile] for top in view.pile(place)]
        if above:
            return worded("speech.covered", pile=title, top=cards[-1], cards=map(card_name, above))
    elif cards and (pile in rules.columns or (pile == "waste" and rules.waste_shown > 1)):
        seen = cards if pile in rules.columns else cards[-rules.waste_shown :]
        backs = next((depth for depth, card in enumerate(seen) if card != UNSEEN), len(seen))
        names = [card_name(card) for card in reversed(seen[backs:])]
        names += [worded("speech.backs", count=backs)] if backs else []
        return worded("speech.from_the_top", pile=title, cards=names)
    return pile_label(rules, view, pile)


def legal_moves(rules: Rules, view: View) -> str:
    by_card: dict[Slot | None, list[Move]] = {}
    for move in rules.legal_moves(view):
        by_card.setdefault(None if move == DRAW else rules.origin(view, move), []).append(move)
    said = []
    for slot, moves in by_card.items():
        if slot is None:
            said.append(rules.describe(view, DRAW))
        elif rules.has_twins:
            said.append(
                worded(
                    "speech.move_from", pile=pile_name(rules, slot.pile), move=_moves(rules, moves)
                )
            )
        else:
            said.append(_moves(rules, moves))
    return one_after_another(said) or worded("speech.no_move")


def picked_up(rules: Rules, view: View, slot: Slot) -> str:
    card, moves = view.card_at(slot), moves_of(rules, view, slot)
    if not moves:
        return worded("speech.picked_up_in_vain", card=card)
    return worded("speech.picked_up", card=card, places=[_place(rules, move) for move in moves])


def narration(events: list[Event], history: History, deal: int | None, shown: View) -> str:
    """What has just happened to the cards, or "" if that needs no telling."""
    rules = history.rules
    # A position that was set up is no game, and its goal may well lie at a dead end.
    ending = _ending(history) if deal else []
    for event in reversed(events):
        match event:
            case Opened(by_page=False):
                game = worded("speech.deal", game=rules.title, deal=deal) if deal else rules.title
                return one_after_another([game, top_cards(rules, shown)])
            case Played(before, step, by_hint):
                # Hint's reason has said what its move is.
                return "" if by_hint else _played(before, history, step, ending)
            case Revisited(undone):
                return _revisited(history, ending, undone=undone)
    return ""


def _played(before: View, history: History, step: list[Move], ending: list[str]) -> str:
    rules, after = history.rules, view_of(history.position)
    if step[0] != DRAW:
        said = [_moves(rules, step[:1])]
    else:
        said = [worded("speech.turned") if before.stock else worded("speech.turned_over")]
    if len(step) > 1:
        said.append(worded("speech.more_moves", count=len(step) - 1))
    if (
        rules.table.foundations
        and rules.table.foundations.whole_suits
        and before.foundations != after.foundations
    ):
        said.append(worded("speech.suit_finished"))
    return one_after_another([*said, *(ending or _uncovered(rules, before, after, step))])


def _revisited(history: History, ending: list[str], *, undone: bool) -> str:
    rules, view = history.rules, view_of(history.position)
    tops = [pile_label(rules, view, pile) for pile in _in_play(rules, view)]
    what = worded("speech.undone") if undone else worded("speech.redone")
    return one_after_another([what, *(ending or tops)])


def _in_play(rules: Rules, view: View) -> list[str]:
    piles = [pile for pile in rules.piles if pile == "waste" or pile in rules.sources]
    return _in_the_open(rules, view, piles)


def _in_the_open(rules: Rules, view: View, piles: list[str]) -> list[str]:
    """A place that is empty or covered is passed over."""
    return [pile for pile in piles if pile not in rules.covers or rules.lifted(view, pile)]


def _moves(rules: Rules, moves: list[Move]) -> str:
    """Of one card."""
    return worded("speech.move", card=moves[0].card, places=[_place(rules, move) for move in moves])


def _place(rules: Rules, move: Move) -> str:
    if move.to in rules.columns:
        return worded("speech.to_column", number=move.to)
    if move.to in CODES:
        return worded("speech.to_partner", other=CODES.index(move.to))
    if move.to == TO_FOUNDATION:
        return worded("speech.to_foundation")
    if move.to == TO_CELL or move.to in rules.cells:
        return worded("speech.to_cell")
    return worded("speech.to_discard") if rules.discards else worded("the.waste")


def _uncovered(rules: Rules, before: View, after: View, step: list[Move]) -> list[str]:
    """The piles whose top card is news."""
    was_in_play, target = _in_play(rules, before), step[-1].to
    has_grown = len(after.pile(target)) > len(before.pile(target))
    return [
        pile_label(rules, after, pile)
        for pile in _in_play(rules, after)
        if (before.pile(pile)[-1:] != after.pile(pile)[-1:] or pile not in was_in_play)
        and not (pile == target != DRAW.to and has_grown)
    ]


def _ending(history: History) -> list[str]:
    if history.status == "playing":
        return []
    if history.status == "won":
        return [worded("speech.won")]
    return [worded("speech.lost", count=history.cards_left)]
