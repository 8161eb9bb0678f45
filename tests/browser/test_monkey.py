import random
import re
from math import ceil

import pytest
from playwright.sync_api import expect

from game.notation import format_move
from game.rules import RULE_SETS
from game.table import DRAW
from tests.browser.driver import MOTION
from tests.helpers import played

KEYS = [*"uurhnfstcm1234", "Space", "Space", "Enter", "Enter", "Escape", "Tab", "Control+z"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
# Import and Export open the system's own dialogs.
BUTTONS = "button:visible:not([data-command$=import], [data-command=export]), input[name]:visible"
# Links are kept from leaving, and full screen from fixing the window's size.
TAME = """addEventListener("click", (event) => {
  if (event.composedPath().some((node) => node.localName === "a")) event.preventDefault();
}, true);
Object.defineProperty(Document.prototype, "fullscreenEnabled", { value: false });"""


class Monkey:
    def __init__(self, board, seed):
        self.board, self.page, self.chance = board, board.page, random.Random(seed)

    def somewhere(self):
        size = self.page.viewport_size
        return self.chance.uniform(0, size["width"]), self.chance.uniform(0, size["height"])

    def tap(self):
        self.page.mouse.click(*self.somewhere())

    def drag(self):
        self.page.mouse.move(*self.somewhere())
        self.page.mouse.down()
        self.page.mouse.move(*self.somewhere(), steps=2)
        self.page.mouse.up()

    def key(self):
        self.page.keyboard.press(self.chance.choice(KEYS))

    def button(self):
        self.board.find(BUTTONS).evaluate_all(
            """(buttons, chance) => {
              const inDialog = buttons.filter((button) => button.closest("dialog"));
              const reachable = inDialog.length ? inDialog : buttons;
              reachable[Math.floor(chance * reachable.length)].click();
            }""",
            self.chance.random(),
        )

    def legal_moves(self):
        """Blind input alone would seldom get deep into a game."""
        board = self.board
        for _ in range(4):
            history = played(board.game, board.deal, " ".join(board.moves))
            moves = history.rules.legal_moves(history.position)
            if not moves or board.dialog.count() or board.find(".menu").is_visible():
                return
            move = self.chance.choice([m for m in moves if m.to in ("x", "f")] or moves)
            source = board.pile("stock") if move == DRAW else board.card(format_move(move)[:2])
            if source.count():
                board.drag(source, board.pile(move.target))

    def resize(self):
        self.page.set_viewport_size(
            {"width": self.chance.randint(280, 1400), "height": self.chance.randint(320, 900)}
        )

    def reload(self):
        self.page.reload()
        self.wait()

    def wait(self):
        expect(self.board.element).to_have_attribute("data-state", re.compile("playing|won|lost"))

    def act(self):
        weights = {
            self.tap: 20,
            self.drag: 15,
            self.key: 35,
            self.button: 20,
            self.legal_moves: 7,
            self.resize: 3,
            self.reload: 0.4,
        }
        self.chance.choices(list(weights), list(weights.values()))[0]()


@pytest.mark.parametrize("game", RULE_SETS)
def test_a_monkey_breaks_nothing(visit, request, game):
    board = visit(f"?game={game}&deal=1", script=TAME, **MOTION)
    monkey = Monkey(board, seed=game)
    for _ in range(ceil(request.config.getoption("--monkey") / len(RULE_SETS))):
        monkey.act()
        board.assert_picture_is_position()
    won, total = (board.find(f"[data-stat={name}]").text_content() for name in ("won", "played"))
    assert int(won) <= int(total)
