"""Ways to go wrong, for tests of the puzzles."""

import pytest

from game.notation import format_move, parse_moves
from tests.coach.games import game_with_a_mistake
from tests.helpers import make, think


def go_wrong(tab):
    """Follows the puzzle's line until some other move loses the goal, and makes that."""
    session = tab.session
    for right in session.puzzle.line.split():
        for other in map(format_move, session.rules.legal_moves(session.shown)):
            make(tab, [other])
            think(session)
            if session.state == "lost":
                return
            session.undo()
        make(tab, [right])
    pytest.fail("No move is wrong")


def with_a_mistake(device, game="aces-up"):
    deal, line, worst = game_with_a_mistake(game, moves_after=5 if game == "aces-up" else 0)
    moves = parse_moves(" ".join(line[: worst.at]))
    device.record().mistakes[game].add(deal, moves, int(device.time.now))
    return worst
