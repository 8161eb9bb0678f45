"""Ways to go right and wrong, for tests of the puzzles."""

import pytest

from game.notation import format_move, parse_moves
from tests.coach.games import game_with_a_mistake
from tests.helpers import Device, make, think


def go_right(tab):
    """One move, and the routine ones that follow it."""
    think(tab.session)
    make(tab, [format_move(tab.session.way.line[0])])
    tab.session.deselect()


def solve(tab):
    while tab.session.status != "won":
        go_right(tab)


def steps_of(game, number):
    tab = Device().tab(game, puzzle=str(number))
    solve(tab)
    return [list(map(format_move, step)) for step in tab.session.history.steps]


def go_wrong(tab):
    """Follows the puzzle's line until some other move loses the goal, and makes that."""
    session = tab.session
    while session.status != "won":
        for other in map(format_move, session.rules.legal_moves(session.history.position)):
            make(tab, [other])
            session.deselect()
            think(session)
            if session.status == "lost":
                return
            if session.status != "won":
                session.undo()
        go_right(tab)
    pytest.fail("No move is wrong")


def with_a_mistake(device, game="aces-up"):
    deal, line, worst = game_with_a_mistake(game, moves_after=5 if game == "aces-up" else 0)
    moves = parse_moves(" ".join(line[: worst.at]))
    device.record().mistakes[game].add(deal, moves, int(device.time.now))
    return worst
