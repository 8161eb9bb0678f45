"""The claims of Aces Up."""

from itertools import permutations

from game.advice.finish import safe_moves
from game.cards import ACE, rank, suit
from game.rules.legality import strength
from game.table import DRAW
from tests.hints.claims.case import CARD, COUNT, Case, claim, gaps, tops


@claim(f"the {CARD} beats it")
def beats(case, card):
    low = case.move.card
    return card in tops(case.before) and suit(card) == suit(low) and strength(card) > strength(low)


@claim(f"you can then win with {COUNT} of the 24 orders of the last four cards")
def wins_with_orders(case, count):
    start = case.before if case.move == DRAW else case.after

    def winning_orders(current):
        dealt = [current.with_piles(stock=order) for order in permutations(current.stock)]
        return sum(case.can_win(case.rules.apply(each, DRAW)) for each in dealt)

    def goal(current):
        return DRAW in case.rules.legal_moves(current) and winning_orders(current) == count

    return len(start.stock) == 4 and (goal(start) if case.move == DRAW else case.reaches(goal))


@claim(f"{COUNT} of the 24 last deals then win")
def wins_with_orders_in_short(case, count):
    return wins_with_orders(case, count)


@claim(f"{COUNT} cards? can then go this turn")
def cards_go_this_turn(case, count):
    left = case.rules.cards_left(case.before) - count
    return case.reaches(lambda current: case.rules.cards_left(current) == left)


def most_that_go(case, move):
    lefts = []
    Case(case.rules, case.before, move).reaches(lambda at: lefts.append(case.rules.cards_left(at)))
    return case.rules.cards_left(case.before) - min(lefts)


@claim(f"(?:only )?{COUNT} after the {CARD}")
def fewer_go_after(case, count, card):
    return case.other.card == card and fewer_go(case, 0 if count == "none" else count)


@claim(f"(?:only )?{COUNT} the other way")
def fewer_go_the_other_way(case, count):
    return fewer_go(case, 0 if count == "none" else count)


@claim(f"not {COUNT}$")
def fewer_go(case, count):
    return most_that_go(case, case.other) == count < most_that_go(case, case.move)


@claim("fewer cards go now")
def gives_up_cards(case):
    return most_that_go(case, case.other) > len(safe_moves(case.rules, case.after))


@claim("discarding first leaves the gap free to use or to keep")
def discards_first(case):
    return case.move.to == "x" and case.before.is_gap(case.other.to)


@claim(f"discarding first keeps the gap for the {CARD}")
def keeps_the_gap_for(case, card):
    return discards_first(case) and case.other.card != card and gets_to_a_gap(case, card)


@claim(f"the {CARD} can then get to a gap")
def gets_to_a_gap(case, card):
    bottoms = [pile[:1] for pile in case.after.columns]
    return (card,) not in bottoms and case.reaches(lambda current: (card,) in current.columns)


@claim("a deal would fill the gap anyway")
def deal_fills_the_gap(case):
    return case.other == DRAW and gaps(case.before)


@claim("it leads to a gap that stays open for the next deal")
def leads_to_a_gap(case):
    return case.reaches(lambda current: gaps(current) and DRAW in case.rules.legal_moves(current))


@claim("it leaves a column one card from empty")
def one_card_from_empty(case):
    return case.reaches(lambda at: any(len(c) == 1 and rank(c[0]) != ACE for c in at.columns))


@claim(f"which beats {COUNT} cards? to come")
def beats_cards_to_come(case, count):
    top = case.after.piles()[case.source][-1]
    own_suit = [card for card in case.before.stock if suit(card) == suit(top)]
    return sum(strength(card) < strength(top) for card in own_suit) == count


@claim(
    f"(?:only )?{COUNT} cards? in play can beat it "
    "so (?:it belongs at the bottom|the gap may soon come back)"
)
def has_beaters(case, count):
    own = case.move.card
    in_play = [card for pile in (case.before.stock, *case.before.columns) for card in pile]
    return sum(suit(c) == suit(own) and strength(c) > strength(own) for c in in_play) == count


@claim(f"it digs in a taller column than the {CARD}'s")
def digs_deeper(case, card):
    piles = case.before.piles()
    return len(piles[case.source]) > len(piles[case.before.pile_of(card)])


@claim(f"the gap comes back if its new card goes but not with the {CARD} in it")
def gap_would_be_blocked(case, card):
    return case.move == DRAW and case.other.card == card and case.before.is_gap(case.other.to)


@claim(f"{COUNT} cards? can then go")
def cards_go(case, count):
    return len(safe_moves(case.rules, case.after)) == count


@claim(f"with {COUNT} more moves? to a gap {COUNT} cards? can go")
def cards_go_later(case, moves, count):
    left = case.rules.cards_left(case.before) - count
    return case.reaches(lambda current: case.rules.cards_left(current) == left, moves + count)


@claim("there it buries nothing")
def lifts_an_ace(case):
    return rank(case.move.card) == ACE and (case.move.card,) in case.after.columns


@claim("nothing can go yet")
def nothing_goes(case):
    return not safe_moves(case.rules, case.after)


@claim("no card can be discarded")
def no_discard(case):
    return not safe_moves(case.rules, case.before)


@claim("there is no gap to use")
def no_gap(case):
    return not gaps(case.before)


@claim("moving one to a gap would uncover nothing|there is no Ace to lift into the gap")
def no_dig(case):
    moves = case.rules.legal_moves(case.before)
    return all(move == DRAW or case.rules.is_lone(case.before, move) for move in moves)


@claim("if the card dealt in the gap can go the gap is yours again")
def keeps_a_gap(case):
    return case.move == DRAW and gaps(case.before)
