"""Reads a reason back, and checks what it claims with the rules and the solver."""

import re
from collections import deque
from itertools import permutations

from game.advice.finish import safe_moves
from game.advice.search import completed
from game.advice.solver import solve
from game.cards import ACE, DECK, SUIT_NAMES, UNSEEN, name, rank, suit
from game.rules.aces_up import strength
from game.rules.foundations import fits_foundation, height
from game.table import DRAW, FOUNDATIONS, Move, view_of

CARDS = {name(card): card for card in DECK}
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
CARD, COUNT = r"(\w+ of [CDHS]\w+)", r"(\w+)"
CLAIMS = {}


class Case:
    """A move, and the other with which its reason compares it."""

    def __init__(self, rules, before, move, other=None):
        self.rules, self.before, self.move, self.other = rules, before, move, other
        self.after = rules.apply(before, move)
        self.source = before.pile_of(move.card)

    def playable(self, card):
        return any(move.card == card for move in self.rules.legal_moves(self.before))

    def can_win(self, start):
        return completed(solve(self.rules, start)).verdict == "winnable"

    def reaches(self, goal, most_moves=999, draws=False, takes_back=False):
        """Whether moves that turn up no unseen card lead from after the move to the goal."""
        queue, met = deque([(self.after, 0)]), set()
        while queue:
            current, moves = queue.popleft()
            if goal(current):
                return True
            for move in self.rules.legal_moves(current) if moves < most_moves else ():
                if current.is_lone(move):
                    continue
                if current.pile_of(move.card) in FOUNDATIONS and not takes_back:
                    continue
                if move == DRAW and (not draws or view_of(current).stock[-1:] == (UNSEEN,)):
                    continue
                after = self.rules.apply(current, move)
                key = frozenset(after.columns), after.waste, after.stock, after.reserve
                if (key := (key, after.pass_number > 1)) not in met:
                    met.add(key)
                    queue.append((after, moves + 1))
        return False


def claim(pattern):
    def register(check):
        CLAIMS[re.compile(pattern)] = check
        return check

    return register


def tops(position):
    return [pile[-1] for pile in position.columns if pile]


def gaps(position):
    return position.columns.count(())


@claim(f"it uncovers the {CARD}")
def uncovers(case, card):
    return case.before.piles()[case.source].index(case.move.card) > 0 and (
        case.after.piles()[case.source][-1] == card
    )


@claim(f"the {CARD} beats it")
def beats(case, card):
    low = case.move.card
    return card in tops(case.before) and suit(card) == suit(low) and strength(card) > strength(low)


@claim("it leaves a gap|that opens a gap")
def opens_a_gap(case):
    return gaps(case.after) > gaps(case.before)


@claim("it leads to a win|every card can then be brought home")
def wins(case):
    return len(case.before.reserve) <= 1 and case.can_win(case.after)


@claim(f"you can then win with {COUNT} of the 24 orders of the last four cards")
def wins_with_orders(case, count):
    start = case.before if case.move == DRAW else case.after

    def winning_orders(current):
        dealt = [current._replace(stock=order) for order in permutations(current.stock)]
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


@claim(f"not {COUNT}$")
def fewer_go(case, count):
    return most_that_go(case, case.other) == count < most_that_go(case, case.move)


@claim("fewer cards go now")
def gives_up_cards(case):
    return most_that_go(case, case.other) > len(safe_moves(case.rules, case.after))


@claim("discarding first keeps the gap for a card that needs it")
def discards_first(case):
    return case.move.to == "x" and case.before.is_gap(case.other.to)


@claim(f"the {CARD} can then get to a gap")
def ace_gets_down(case, ace):
    bottoms = [pile[:1] for pile in case.after.columns]
    return (ace,) not in bottoms and case.reaches(lambda current: (ace,) in current.columns)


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
    return case.move == DRAW and takes_the_gap(case, card)


@claim(f"it keeps the gap which the {CARD} would take")
def takes_the_gap(case, card):
    is_kept = gaps(case.after) >= gaps(case.before) or case.rules.family == "aces-up"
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
    is_its_suit = SUIT_NAMES[suit(card)].startswith(suit_name)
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


@claim(f"taking the {CARD} would change which cards come up")
def shifts_the_threes(case, card):
    return case.before.waste[-1] == card == case.other.card and case.rules.spec.turn > 1


@claim("it takes a card out of the waste and needs no gap")
def thins_the_waste(case):
    return case.source == "waste" and gaps(case.after) == gaps(case.before)


@claim("the next turn would bury it")
def would_be_buried(case):
    return case.source == "waste" and DRAW in case.rules.legal_moves(case.before)


@claim(f"the {CARD} can wait as no turn will cover it")
def stays_in_reach(case, card):
    return card not in case.before.waste and case.playable(card)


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
    return all(move == DRAW or case.before.is_lone(move) for move in moves)


@claim("if the card dealt in the gap can go the gap is yours again")
def keeps_a_gap(case):
    return case.move == DRAW and gaps(case.before)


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


@claim("on this last pass the next turn would bury it")
def last_chance(case):
    return case.source == "waste" and case.before.stock and case.before.pass_number == 2


@claim(f"the {CARD} comes up in {COUNT} turns? and can (go up|take a gap|be built)")
def comes_up(case, card, turns, goal):
    current = case.before
    for _ in range(turns):
        current = case.rules.apply(current, DRAW)
    goals = {
        "go up" if to == "f" else "take a gap" if current.is_gap(to) else "be built"
        for mover, to in case.rules.legal_moves(current)
        if mover == card
    }
    return current.waste[-1] == card and goal in goals


@claim("neither the reserve nor the waste has a card to play")
def nothing_to_play(case):
    return not any(map(case.playable, case.before.reserve[-1:] + case.before.waste[-1:]))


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


@claim(f"it is the first of {COUNT} moves that (play from the \\w+|leave fewer cards)")
def starts_a_plan(case, moves, gain):
    def measure(current):
        pile = gain.split()[-1]
        return case.rules.cards_left(current) if pile == "cards" else len(current.piles()[pile])

    start = measure(case.before)
    return case.reaches(lambda current: measure(current) < start, moves - 1, takes_back=True)


@claim("it starts moves that (play from the \\w+|leave fewer cards)")
def starts_a_long_plan(case, gain):
    return starts_a_plan(case, 999, gain)


@claim("that brings up another card")
def turns_a_card(case):
    return case.after.waste[-1] in case.before.stock


@claim("that starts another pass")
def starts_a_pass(case):
    return case.after.pass_number == case.before.pass_number + 1


def value_of(text):
    if text.isdigit():
        return int(text)
    return 1 if text == "a" else WORDS.index(text) if text in WORDS else CARDS.get(text, text)


def is_true(case, reason):
    """Whether the reason consists of nothing but claims that hold."""
    rest = reason.replace(",", "")
    while rest:
        found = [(pattern.match(rest), check) for pattern, check in CLAIMS.items()]
        assert any(match for match, _ in found), f"No check can read “{rest}”"
        match, check = max(((m, c) for m, c in found if m), key=lambda pair: pair[0].end())
        if not check(case, *map(value_of, match.groups())):
            return False
        rest = re.sub("^ (and |but )?", "", rest[match.end() :])
    return True


def reason_in(why):
    return re.fullmatch(r"[^:]+: (.+?)( \(.+\))?\.", why)[1]


def check_wording(rules, current, move, why):
    """One short sentence, which says what the move is and names no unseen card."""
    assert re.fullmatch(r"[A-Z][^.:]+: [^.:()]+( \([^()]+\))?\.", why)
    assert len(why) <= 170
    assert why.split(":")[0] == rules.describe(current, move)
    assert {card for text, card in CARDS.items() if text in why} <= set(view_of(current).cards())
