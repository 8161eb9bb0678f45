"""Random input in every kind of session. `--monkey N` sets the number of steps."""

from threading import Event

import pytest
from playwright.sync_api import expect

from game.rules import RULE_SETS
from tests.browser.driver import MOTION, PHONE
from tests.browser.inspection import Inspection
from tests.browser.monkey import Monkey
from tests.coach.games import game_with_a_mistake
from tests.helpers import FIRST_SIX, MORE_CASES, careless

DEVICES = {
    "phone": PHONE | {"viewport": {"width": 360, "height": 740}},
    "sideways": PHONE | {"viewport": {"width": 740, "height": 360}},
    "desktop": {"viewport": {"width": 1366, "height": 768}},
}
STEPS_IN_A_SESSION = 18
# A link would leave the board.
STAY = """addEventListener("click", (event) => {
  if (event.composedPath().some((node) => node.localName === "a")) event.preventDefault();
}, true);"""


def sessions(game, deal, later_game="klondike"):
    """For each kind, its address and the buttons that lead on to it."""
    replay = f"?game={game}&deal={deal}&moves={'.'.join(careless(game, deal))}"
    faulty_deal, line, _ = game_with_a_mistake()
    faulty = f"?game=aces-up&deal={faulty_deal}&moves={'.'.join(line)}"
    family = RULE_SETS[game].family
    return {
        "play": (f"?game={game}&deal={deal}", []),
        "later game": (f"?game={later_game}&deal={deal}", []),
        "replay": (replay, []),
        "review": (replay, ["Review"]),
        "second try": (faulty, ["Review", "Show me", "Try it again"]),
        "position": ("?position=?? 9D / ?? ?? 4S / KC / -; stock ?? ?? ?? ??", []),
        "example": ("?position=6S / JD 9C / ?? TC 9D / -&moves={Use the gap.} 9C-4 9D-x", []),
        "exercise": ("?position=9D AD / AS 6S AH / KC AC TC / -&goal=left 1", []),
        "puzzle": (f"puzzles.html?game={family}&puzzle={deal % 365 + 1}", []),
        "guided game": (f"?lesson={family}", []),
    }


@pytest.mark.parametrize("device", DEVICES)
def test_a_random_walk_breaks_nothing(visit, site, complaints, request, device):
    python_arrives = Event()
    site.fault = lambda handler: "/stdlib-" in handler.path and not python_arrives.wait(120)
    board = visit("?deal=3", state=None, script=STAY, **DEVICES[device], **MOTION)
    inspection = Inspection(board)
    monkey = Monkey(board, device, inspection.game)
    expect(board.card("3D")).to_be_visible()
    monkey.tap_while_it_starts()
    python_arrives.set()
    monkey.wait()
    inspection.check()

    steps = request.config.getoption("--monkey") / len(DEVICES)
    games, turn = list(FIRST_SIX), list(DEVICES).index(device)
    first, lap = 2 * turn + 1, 0
    while steps > 0:
        game = games[(first + lap) % len(games)]
        later = list(MORE_CASES)[(2 * first + lap) % len(MORE_CASES)]
        # In each lap, the devices share out the kinds of session.
        kinds = list(sessions(game, lap + 1, later).items())
        for kind, (address, buttons) in kinds[(turn + lap) % len(DEVICES) :: len(DEVICES)]:
            steps -= STEPS_IN_A_SESSION
            visit(address, page=board.page, state=None)
            monkey.wait()
            for name in buttons:
                board.button(name).press("Enter")
            for step in range(STEPS_IN_A_SESSION):
                inspection.check()
                monkey.act()
                assert complaints == [], (kind, lap, step)
            inspection.check()
        lap += 1
