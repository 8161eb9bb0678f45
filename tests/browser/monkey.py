"""Seeded random input, as a hurried person might give it."""

import random
import re

from playwright.sync_api import expect

from game.cards import CODES
from game.table import DRAW

KEYS = [*"uurhnfstcm1234", "Space", "Space", "Enter", "Enter", "Escape", "Tab", "Control+z"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
# Import and Export open the system's own dialogs.
BUTTONS = "button:visible:not([data-command$=import], [data-command=export]), input[name]:visible"
MIDDLES = """(all) => {
  const inDialog = all.filter((each) => each.closest("dialog"));
  return (inDialog.length ? inDialog : all).map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}"""
STARTED = re.compile("playing|won|lost")


class Monkey:
    def __init__(self, board, seed, find_game):
        """`find_game` gives the History of what is on the table."""
        self.board, self.page, self.chance = board, board.page, random.Random(seed)
        self._find_game = find_game
        self._press = self.page.touchscreen.tap if board.touch else self.page.mouse.click

    def somewhere(self):
        size = self.page.viewport_size
        return self.chance.uniform(0, size["width"]), self.chance.uniform(0, size["height"])

    def tap(self):
        self._press(*self.somewhere())

    def tap_on(self, selector):
        if middles := self.board.find(selector).evaluate_all(MIDDLES):
            self._press(*self.chance.choice(middles))

    def button(self):
        self.board.pause()
        self.tap_on(BUTTONS)

    def drag(self):
        self.page.mouse.move(*self.somewhere())
        self.page.mouse.down()
        self.page.mouse.move(*self.somewhere(), steps=2)
        self.page.mouse.up()

    def key(self):
        self.page.keyboard.press(self.chance.choice(KEYS))

    def legal_moves(self):
        """Blind input alone would seldom get deep into a game."""
        for _ in range(3):
            history = self._find_game()
            moves = history.rules.legal_moves(history.position) if history else []
            if not moves or self.board.dialog.count():
                return
            move = self.chance.choice([m for m in moves if m.to in ("x", "f")] or moves)
            name = '[data-pile="stock"]' if move == DRAW else f'[data-card="{CODES[move.card]}"]'
            # A replay may move the card away at any moment.
            for start in self.board.find(f"{name}:visible").evaluate_all(MIDDLES):
                self.page.mouse.move(*start)
                self.page.mouse.down()
                target = self.board.pile(history.rules.target(history.position, move))
                self.page.mouse.move(*self.board.point(target), steps=2)
                self.page.mouse.up()

    def tap_while_it_starts(self):
        for selector in (".bar button svg:visible", ".card[data-card]", ".stock", BUTTONS):
            self.tap_on(selector)
        self.tap()

    def reload(self):
        self.page.reload(wait_until="commit")
        expect(self.board.find(".board")).to_be_attached()
        self.tap_while_it_starts()
        self.wait()

    def wait(self):
        expect(self.board.element).to_have_attribute("data-state", STARTED, timeout=90_000)

    def act(self):
        weights = {
            self.tap: 15,
            self.drag: 10,
            self.key: 30,
            self.button: 25,
            self.legal_moves: 15,
            self.reload: 1,
        }
        self.chance.choices(list(weights), list(weights.values()))[0]()
