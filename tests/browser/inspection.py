"""What must hold of a board after any input at all."""

import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from game.cards import CODES
from game.messages import card_name
from game.notation import parse_moves
from game.puzzles import find_puzzle
from game.records.games.history import History
from game.records.system import System
from game.rules import RULE_SETS
from game.rules.positions import parse_position
from game.table import view_of
from tests.helpers import FIRST_SIX

READ = """({ dataset, shadowRoot: root }) => {
  const all = root.querySelectorAll(".board :not(.narration)");
  const shown = [...all].filter((each) => each.checkVisibility());
  const ownText = (each) => [...each.childNodes].filter((it) => it.data).map((it) => it.data);
  return {
    ...dataset,
    address: location.href,
    narration: root.querySelector(".narration").textContent,
    game: root.querySelector(".board").dataset.game,
    reviewPage: root.querySelector(".board").dataset.reviewPage,
    cards: [...root.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
    words: shown.flatMap((each) => [...ownText(each), each.ariaLabel, each.value]).join(" | "),
  };
}"""
# A control may be scrolled out of sight, or lie under a panel that hides it.
COVERED_CONTROLS = """async ({ shadowRoot: root }) => {
  const covered = () => {
    const scope = [...root.querySelectorAll("dialog[open]")].pop() ?? root;
    return [...scope.querySelectorAll("button, a, input, select")].flatMap((control) => {
      if (!control.checkVisibility({ visibilityProperty: true })) return [];
      const { x, y, width, height } = control.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      for (let box = control; (box = box.parentElement); ) {
        const { top, bottom } = box.getBoundingClientRect();
        const scrolls = getComputedStyle(box).overflowY === "auto";
        if (scrolls && (down < top + 2 || down > bottom - 2)) return [];
      }
      const found = root.elementFromPoint(across, down);
      const panel = found?.closest(".result, .thinking, .foot");
      if (control.contains(found) || (panel && !panel.contains(control))) return [];
      return `${control.ariaLabel ?? control.textContent} is under ${found?.className}`;
    });
  };
  // A message takes its place with the next frame, and cards take a moment to make room.
  for (let frames = 0; frames < 60 && covered().length; frames++) {
    await new Promise(requestAnimationFrame);
  }
  return covered();
}"""
# These follow from the rules, and say nothing of where a card is.
RULES_NAMING_A_CARD = re.compile(r"needs the \w+ of \w+ first|Only the \w+ of \w+ goes")


class Inspection:
    def __init__(self, board):
        self._board = board
        self._seen = {}
        """By start. A card that was turned up and then undone may still be spoken of."""

    def game(self, page=None):
        """The History of what is on the table, or None if the page does not tell."""
        page = page or self._board.element.evaluate(READ)
        rules, fields = RULE_SETS[page["game"]], dict(parse_qsl(urlsplit(page["address"]).query))
        if page["reviewPage"] == "why":  # Its moves start from the choice that it explains.
            return None
        if "deal" in page:
            start = rules.start(int(page["deal"]))
        elif "position" in fields:
            start = parse_position(rules, fields["position"])
        elif fields.get("puzzle", "next") != "next":
            puzzle = find_puzzle(rules.id, fields["puzzle"], System().today())
            start = parse_position(rules, puzzle.position)
        else:
            return None
        return History(rules, start, [[move] for move in parse_moves(page["moves"])])

    def check(self):
        assert self._board.element.evaluate(COVERED_CONTROLS) == []
        page = self._board.element.evaluate(READ)
        assert "Something went wrong" not in page["words"]
        if history := self.game(page):
            self._check_secrets(page, history)
            self._check_narration(page, history)

    def _check_secrets(self, page, history):
        words = RULES_NAMING_A_CARD.sub("", page["words"])
        for card in self._unseen(page, history):
            assert CODES[card] not in page["cards"]
            assert not _is_named(card, words)
        tops = _open_tops(history.rules, history.position)
        assert {CODES[card] for card in tops} <= set(page["cards"])

    def _check_narration(self, page, history):
        """A step of many moves is told at once, so the cards may have yet to catch up."""
        told = page["narration"]
        while any(_is_named(card, told) for card in self._unseen(page, history)):
            expect(self._board.element, told).not_to_have_attribute("data-moves", page["moves"])
            page = self._board.element.evaluate(READ)
            history = self.game(page)

    def _unseen(self, page, history):
        start, now = history.positions[0], history.position
        fields = dict(parse_qsl(urlsplit(page["address"]).query))
        position = fields.get("position", "")
        seen = self._seen.setdefault(start, set())
        if "puzzle" in fields and "deal" not in page:  # It lays these out face up.
            seen.update(start.stock, start.reserve)
        if history.rules.id not in FIRST_SIX:  # tests/engine holds their views to the cases.
            seen.update(*(view_of(each).cards() for each in history.positions))
        elif "deal" in page:
            seen.update(*start.columns)
        else:
            seen.update(card for pile in start.columns for card in pile if CODES[card] in position)
            seen.update(*(start.columns if not position else ()))
        for each in history.positions:
            seen.update(each.waste, each.pile("discard"), *each.foundations, each.reserve[-1:])
            seen.update(_open_tops(history.rules, each))
            seen.update(each.stock if each.pass_number > 1 else ())
        return set(now.cards()) - seen


def _is_named(card, words):
    return card_name(card) in words or re.search(rf"\b{CODES[card]}\b", words)


def _open_tops(rules, position):
    names = [name for name in rules.columns if not rules.is_covered(position, name)]
    return [card for name in names for card in position.pile(name)[-1:]]
