"""The Acme family's claims about what the other move would spoil."""

from collections import deque

from game.advice.search.rearranging import fits_foundation
from game.cards import DECK, suit
from game.messages import worded
from game.table import DRAW, Move, height
from tests.hints.claims.acme_gains import is_safe, turned
from tests.hints.claims.case import CARD, COUNT, Case, claim, gaps, tops


@claim(f"it keeps the gap which the {CARD} would take")
def takes_the_gap(case, card):
    is_kept = gaps(case.after) >= gaps(case.before)
    return case.other.card == card and case.before.is_gap(case.other.to) and is_kept


@claim("that keeps the gap for another card")
def spares_the_gap(case):
    return takes_the_gap(case, case.move.card)


def waits_for(case, card):
    home = {each for pile in case.before.foundations for each in pile}
    own_suit = [each for each in DECK if suit(each) == suit(card) and each not in home]
    return sum(height(case.before, each) < height(case.before, card) for each in own_suit)


@claim(rf"the {CARD} would hold the gap with {COUNT} (\w+?)s? to go up before it")
def holds_the_gap(case, card, count, suit_name):
    is_its_suit = worded(f"suit.{suit(card)}").startswith(suit_name)
    return takes_the_gap(case, card) and is_its_suit and waits_for(case, card) == count


@claim(rf"it waits for {COUNT} \w+ to go up the {CARD} for {COUNT}")
def waits_less(case, own, card, its):
    return waits_for(case, case.move.card) == own < its == waits_for(case, card)


@claim("in a column other cards can be built on it")
def stays_to_be_built_on(case):
    return case.other == Move(case.move.card, "f") and height(case.before, case.move.card) > 0


@claim(f"the {CARD} may yet be needed to build on")
def is_needed(case, card):
    return case.other == Move(card, "f") and not is_safe(Case(case.rules, case.before, case.other))


@claim(f"taking the {CARD} now would change which cards come up")
def shifts_the_threes(case, card):
    before, after = (coming(case.rules, each) for each in (case.before, case.after_other))
    return case.before.waste[-1] == card == case.other.card and before - {card} != after


@claim("a turn of the stock buries it")
def would_be_buried(case):
    return case.source == "waste" and DRAW in case.rules.legal_moves(case.before)


@claim(f"the {CARD} can wait as no turn will cover it")
def stays_in_reach(case, card):
    return card not in case.before.waste and case.playable(card)


@claim("on this last pass a turn of the stock buries it")
def last_chance(case):
    return case.source == "waste" and case.before.stock and case.before.pass_number == 2


@claim(f"the {CARD} can wait for the next pass")
def can_wait(case, card):
    return case.before.waste[-1] == card and case.before.pass_number != case.rules.spec.passes


@claim(f"building the {CARD} would make a column harder to move")
def lengthens_a_column(case, card):
    builds = any(case.rules.builds(case.before, card, top) for top in tops(case.before))
    return builds and not case.rules.spec.runs_move and not fits_foundation(case.before, card)


@claim(f"that passes over the {CARD} to reach other cards")
def passes_over(case, card):
    return case.before.waste[-1] == card and case.playable(card)


@claim(f"while the {CARD} can wait")
def stays_in_reach_meanwhile(case, card):
    return case.other.card == card and stays_in_reach(case, card)


@claim(f"turning first would bury the {CARD}")
def turning_buries(case, card):
    movers = [move.card for move in case.rules.legal_moves(case.after)]
    return case.other == DRAW and card in movers and case.after_other.waste[-2] == card


@claim(f"moving the {CARD} now would spend its column on the {CARD}")
def spends_a_column(case, card, filler):
    column = case.after_other.piles()[case.before.pile_of(card)]
    return case.other.card == card and column == (filler,) == case.before.reserve[-1:]


@claim(rf"which waits for {COUNT} (\w+?)s?$")
def filler_waits(case, count, suit_name):
    filler = case.before.reserve[-1]
    return worded(f"suit.{suit(filler)}").startswith(suit_name) and waits_for(case, filler) == count


@claim(f"the {CARD} would cover the {CARD} which can go up")
def covers_a_card_that_fits(case, card, host):
    is_covered = case.after_other.piles()[case.other.to][-1] != host
    could_go_up = Move(host, "f") in case.rules.legal_moves(case.before)
    return (
        case.other.card == card
        and case.before.pile_of(host) == case.other.to
        and is_covered
        and could_go_up
    )


# A place that is lost


def places(rules, current, card):
    """Where a card of the stock or the waste could go if it were on top."""
    waste = (*(each for each in current.waste if each != card), card)
    moves = rules.legal_moves(current.with_piles(waste=waste))
    return {move.to for move in moves if move.card == card}


def loses_its_place(case, card):
    is_waiting = card in case.after_other.stock + case.after_other.waste
    now, then = (places(case.rules, each, card) for each in (case.before, case.after_other))
    return is_waiting and now and not then


def is_on_top_after(case, turns, card):
    return turned(case.rules, case.before, turns).waste[-1] == card


@claim(f"the {CARD} would take the only place for the {CARD}")
def takes_the_place(case, taker, card):
    is_taken = case.other.card == taker and places(case.rules, case.before, card) == {case.other.to}
    return is_taken and loses_its_place(case, card)


@claim(f"the {CARD} still to come needs the {CARD} to lie on")
def needs_a_host(case, card, host):
    is_host = case.other == Move(host, "f") and case.rules.builds(case.before, card, host)
    return is_host and loses_its_place(case, card)


@claim(f"the {CARD} comes up in {COUNT} turns? and needs the place that the {CARD} would take")
def comes_up_for_the_place(case, card, turns, taker):
    return is_on_top_after(case, turns, card) and takes_the_place(case, taker, card)


@claim(f"the {CARD} comes up in {COUNT} turns? and needs the {CARD} to lie on")
def comes_up_for_the_host(case, card, turns, host):
    return is_on_top_after(case, turns, card) and needs_a_host(case, card, host)


# Turning in threes


def rounds(rules, current):
    """The position after each turn, until the turns have come round for certain."""
    for _ in range(len(current.stock + current.waste) + 4):
        yield current
        current = rules.apply(current, DRAW)


def coming(rules, current):
    return {card for each in rounds(rules, current) for card in each.waste[-1:]}


def without(rules, current, card):
    """Once the card has come up and has been taken."""
    there = next(each for each in rounds(rules, current) if each.waste[-1:] == (card,))
    return there.with_piles(waste=there.waste[:-1])


@claim(f"the {CARD} comes up in {COUNT} turns? but not once the {CARD} is taken")
def comes_up_unless(case, card, turns, taken):
    is_lost = case.other.card == taken and card not in coming(case.rules, case.after_other)
    return is_on_top_after(case, turns, card) and is_lost


@claim(f"the {CARD} comes up once the {CARD} is taken unless the {CARD} is")
def comes_up_second_unless(case, card, first, taken):
    rules = case.rules
    now, then = (without(rules, each, first) for each in (case.before, case.after_other))
    is_lost = card in coming(rules, now) - coming(rules, then)
    return case.other.card == taken and places(rules, case.before, first) and is_lost


@claim(f"taking the {CARD} now would shift the threes and later hide the {CARD}")
def hides_later(case, taken, card):
    """Some cards can be taken in turn either way, after which only one way brings this one up."""
    rules, queue, met = case.rules, deque([(case.before, case.after_other)]), set()
    while queue and case.other.card == taken:
        now, then = queue.popleft()
        tops_now, tops_then = coming(rules, now), coming(rules, then)
        if card in tops_now - tops_then:
            return True
        for each in tops_now & {*tops_then, taken} - {card}:
            pair = without(rules, now, each), then if each == taken else without(rules, then, each)
            if (key := (pair[0].stock, pair[0].waste, pair[1].waste)) not in met:
                met.add(key)
                queue.append(pair)
    return False


@claim(f"the {CARD} comes round again and can be kept to shift the threes later")
def is_a_spare(case, card):
    return card in coming(case.rules, case.after) and shifts_the_threes(case, card)


@claim(f"once (?:it|the {CARD}) is passed turning will not bring it up again")
def is_passed_for_good(case, card=None):
    card = case.move.card if card is None else card
    is_on_top = case.before.waste[-1] == card
    return case.other == DRAW and is_on_top and card not in coming(case.rules, case.after_other)
