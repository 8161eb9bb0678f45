"""The Acme family's claims about what a move gains."""

from game.cards import DECK, UNSEEN, rank, suit
from game.table import DRAW, Move, height, view_of
from tests.hints.claims.case import CARD, COUNT, claim, gaps


@claim("it takes a card out of the waste and needs no gap")
def thins_the_waste(case):
    return case.source == "waste" and gaps(case.after) == gaps(case.before)


@claim("no other card needs it to build on")
def is_safe(case):
    card, before = case.move.card, case.before
    home = {card for pile in before.foundations for card in pile}
    children = [child for child in DECK if case.rules.builds(before, child, card)]
    return all(child in home or height(before, child) == 0 for child in children)


@claim("it turns up the next reserve card")
def turns_up_reserve(case):
    return case.source == "reserve" and case.after.reserve


@claim("it empties the (reserve|waste)")
def empties(case, pile):
    return case.source == pile and not case.after.piles()[pile]


@claim("the reserve then gives up a card to fill the gap")
def refills(case):
    return case.after.piles()[case.source] == case.before.reserve[-1:]


@claim("passes are unlimited so see all its cards before you choose")
def first_look(case):
    return case.rules.spec.passes is None and UNSEEN in view_of(case.before).stock


@claim(f"it is the first of {COUNT} moves that open {COUNT} gaps?")
def joins(case, moves, count):
    return case.reaches(lambda current: gaps(current) == gaps(case.before) + count, moves - 1)


@claim("which can go up")
def uncovered_card_fits(case):
    return Move(case.after.piles()[case.source][-1], "f") in case.rules.legal_moves(case.after)


@claim(f"the reserve's {CARD} can then be played")
def frees_at_once(case, card):
    movers = [move.card for move in case.rules.legal_moves(case.after)]
    return case.after.reserve[-1] == card and card in movers


@claim(f"it leads to freeing the reserve's {CARD}")
def frees_later(case, card):
    is_top = case.after.reserve[-1] == card
    return is_top and case.reaches(lambda current: card not in current.reserve, draws=True)


@claim(f"{COUNT} more cards? can then go up")
def more_go_up(case, count):
    left = case.rules.cards_left(case.after) - count
    return case.reaches(lambda current: case.rules.cards_left(current) <= left)


@claim("another column can then be built on it")
def hosts_a_column(case):
    return case.reaches(lambda current: gaps(current) > gaps(case.after))


@claim(f"in the waste it blocks the {CARD}")
def blocks(case, card):
    own = case.move.card
    return card in case.after.waste and suit(card) == suit(own) and rank(card) < rank(own)


def turned(rules, current, turns):
    return rules.after(current, [DRAW] * turns)


@claim(f"the {CARD} comes up in {COUNT} turns? and can (go up|take a gap|be built)")
def comes_up(case, card, turns, goal):
    current = turned(case.rules, case.before, turns)
    goals = {
        "go up" if to == "f" else "take a gap" if current.is_gap(to) else "be built"
        for mover, to, _ in case.rules.legal_moves(current)
        if mover == card
    }
    return current.waste[-1] == card and goal in goals


@claim("neither the reserve nor the waste has a card to play")
def nothing_to_play(case):
    return not any(map(case.playable, case.before.reserve[-1:] + case.before.waste[-1:]))
