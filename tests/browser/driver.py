"""Plays a board as a person does, through the hooks that the docs promise."""

import json
import re
import time
from functools import cached_property
from itertools import pairwise

from playwright.sync_api import expect

from game.cards import CODES, UNSEEN
from game.messages import SENTENCES
from game.publishing.languages import language_of
from game.table import view_of
from tests.helpers import move, played, target_of

MOTION = {"reduced_motion": "no-preference"}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)
COUNT_REQUESTS_TO_KEEP = (
    "window.asked = 0; (navigator.storage ?? {}).persist = async () => ++window.asked;"
)
WAYS = {
    "Restart this deal": ["More", "Other deals"],
    "Play a deal by number": ["More", "Other deals"],
    "Games in progress": ["More", "Other deals"],
    "Full screen": ["More", "Settings"],
    "Report a problem": ["More", "Settings"],
    "Guided game": ["How to play"],
    "Watch it play": ["How to play"],
    "Can I still win?": ["How to play"],
}


class Board:
    def __init__(self, page, element=None, *, touch=False, language="en"):
        self.language = language
        self.page = page
        self.element = page.locator("upcard-game").first if element is None else element
        self.touch = touch
        self.message = self.element.locator(".message")
        self.notice = self.element.locator(".notice")
        self.dialog = self.element.locator("dialog[open]").last

    def ready(self, state="playing"):
        expect(self.element).to_have_attribute("data-state", state, timeout=90_000)
        return self

    def reload(self, state="playing"):
        self.page.reload()
        return self.ready(state)

    def find(self, selector):
        return self.element.locator(selector)

    def card(self, code):
        return self.find(f'[data-card="{code}"]')

    def pile(self, name):
        return self.find(f'[data-pile="{name}"]')

    def button(self, name):
        return self.element.get_by_role("button", name=self.said(name), exact=True)

    def said(self, words):
        """English words, as the board's language has them."""
        if self.language == "en":
            return words
        own = language_of(self.language).sentences
        ways = {re.escape(own[name]) for name, english in SENTENCES.items() if english == words}
        return re.compile(f"^({'|'.join(ways)})$")

    def click(self, name):
        self.button(name).click()

    def entry(self, item):
        """Opens the way to an entry of the menu, or of a dialog behind it, and returns that."""
        for step in WAYS.get(item, ["More"]):
            self.click(step)
            self.pause()
        return self.dialog.get_by_role("button", name=item, exact=True)

    def choose(self, item):
        self.entry(item).click()

    def point(self, target):
        """A place near the top edge, which shows even on a covered card."""
        box = target.evaluate(
            """element => {
              for (const animation of element.getAnimations()) animation.finish();
              return element.getBoundingClientRect().toJSON();
            }"""
        )
        return box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.15

    def tap(self, target):
        pointer = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        pointer(*self.point(target))

    def drag(self, source, target):
        start, end = self.point(source), self.point(target)
        if self.touch:
            middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
            self.fingers("touchStart", start)
            self.fingers("touchMove", middle)
            self.fingers("touchMove", end)
            self.fingers("touchEnd")
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=2)
            self.page.mouse.up()

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def fingers(self, kind, *points, **options):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, **options}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap_quickly(self, points, *, every=0.15):
        """Each tap carries its own time, so the run is as quick on a slow machine too."""
        start = time.time()
        for number, (x, y) in enumerate(points):
            at = {"timestamp": start + number * every}
            if self.touch:
                self.fingers("touchStart", (x, y), **at)
                self.fingers("touchEnd", **at)
            for kind in () if self.touch else ("mouseMoved", "mousePressed", "mouseReleased"):
                button = "none" if kind == "mouseMoved" else "left"
                event = {"type": kind, "x": x, "y": y, "button": button, "clickCount": 1, **at}
                self.devtools.send("Input.dispatchMouseEvent", event)
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def pause(self):
        """Before tapping something new on the last tap's spot. A key ends a run as a rest does."""
        self.page.keyboard.press("Shift")

    def middle(self, target):
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def import_file(self, content):
        """With Statistics open. Returns the line that reports on it."""
        file = {"name": "record.json", "mimeType": "application/json", "buffer": content}
        self.find("[type=file]").set_input_files(file)
        self.pause()
        return self.find(".statistics").get_by_role("status")

    def play(self, line):
        """By real pointer events: a tap on the stock, and a drag for every other move."""
        self.element.scroll_into_view_if_needed()
        self.play_steps([text] for text in (line.split() if isinstance(line, str) else line))

    def play_steps(self, steps):
        """Each is a move, and those that the board makes after it."""
        made = self.moves
        for step in steps:
            if step[0] == "d":
                self.tap(self.pile("stock"))
            else:
                self.drag(self.card(step[0][:2]), self.pile(target_of(move(step[0]))))
            made += step
            self.expect_moves(made)

    def hurry(self, line):
        """The same moves by key events in one call, for tests that are about what comes after."""
        line = line.split() if isinstance(line, str) else line
        made = self.moves + line
        steps = [None if text == "d" else [text[:2], target_of(move(text))] for text in line]
        self.element.evaluate(
            """(board, steps) => {
              const press = (selector) => {
                const target = board.shadowRoot.querySelector(selector);
                target.focus();
                const options = { key: "Enter", bubbles: true, composed: true, cancelable: true };
                target.dispatchEvent(new KeyboardEvent("keydown", options));
              };
              const top = (pile) =>
                `[data-pile="${pile}"] > :is(.spot:not([inert]), [role]:last-child)`;
              for (const step of steps) {
                if (!step) press(top("stock"));
                else {
                  const card = board.shadowRoot.querySelector(`[data-card="${step[0]}"]`);
                  press(card.role ? `[data-card="${step[0]}"]` : top(card.dataset.in));
                  press(top(step[1]));
                }
              }
            }""",
            steps,
        )
        self.expect_moves(made)

    @property
    def moves(self):
        return self.element.get_attribute("data-moves").split()

    @property
    def deal(self):
        return int(self.element.get_attribute("data-deal"))

    @property
    def game(self):
        return self.find(".board").get_attribute("data-game")

    def expect_moves(self, line):
        expect(self.element).to_have_attribute("data-moves", " ".join(line))

    def expect_stats(self, **values):
        for name, value in values.items():
            expect(self.find(f'[data-stat="{name.replace("_", "-")}"]')).to_have_text(str(value))

    def assert_picture_is_position(self):
        game, deal, moves, piles, strays = self.element.evaluate(
            """({ dataset, shadowRoot: root }) => [
              root.querySelector(".board").dataset.game, dataset.deal, dataset.moves,
              Object.fromEntries([...root.querySelectorAll("[data-pile]")].map((pile) => [
                pile.dataset.pile,
                [...pile.querySelectorAll(".card")].map(({ dataset, style }) =>
                  [dataset.card ?? null, dataset.in ?? null, +style.getPropertyValue("--depth")]),
              ])),
              [...root.querySelectorAll(".card")].filter((card) => card.style.transform).length,
            ]"""
        )
        history = played(game, int(deal), moves)
        view, rules = view_of(history.position), history.rules
        assert piles.keys() == view.piles().keys()
        for name, cards in view.piles().items():
            codes = [None if card == UNSEEN else CODES[card] for card in cards]
            if name == "stock":
                shown = codes[-1:] if name in rules.sources else []
                codes = [None] * (len(codes) - len(shown)) + shown
            assert [card[:2] for card in piles[name]] == [[c, c and name] for c in codes], name
            assert all(under[2] < over[2] for under, over in pairwise(piles[name]))
        assert strays == 0

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")


def seed_storage(context, entries):
    """Fill localStorage before the first page of a context starts."""
    context.add_init_script(
        f"""if (location.protocol === "http:" && !localStorage.seeded) {{
          Object.assign(localStorage, {json.dumps(entries)}, {{ seeded: 1 }});
        }}"""
    )
