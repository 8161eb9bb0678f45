"""Claims that both families make, and those of the plain player."""

from tests.hints.claims.case import CARD, COUNT, claim, gaps


@claim(f"it uncovers the {CARD}")
def uncovers(case, card):
    return case.before.piles()[case.source].index(case.move.card) > 0 and (
        case.after.piles()[case.source][-1] == card
    )


@claim("it leaves a gap|that opens a gap")
def opens_a_gap(case):
    return gaps(case.after) > gaps(case.before)


@claim("it leads to a win|every card can then be brought home")
def wins(case):
    return len(case.before.reserve) <= 1 and case.can_win(case.after)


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
