"""Keeps the line of messages and offers where it covers nothing, near the cards it speaks of."""

import json
from typing import NamedTuple

import upcard_host
from pyscript import window

from game.browser.dom import Bindings, Js
from game.browser.view.cards import Cards
from game.browser.view.last_press import LastPress
from game.ui.events import POSITION_CHANGES, Event, Opened, Refused, any_of
from game.ui.table.geometry import Area, around
from game.ui.table.placing import MARGIN, Placing


class Survey(NamedTuple):
    """What js/table/survey.js has measured."""

    placing: Placing
    board: Area
    scale: float
    """How much a host's page has scaled the board."""


class FloatingLine:
    def __init__(self, root: Js, bindings: Bindings, cards: Cards, last_press: LastPress) -> None:
        self._cards = cards
        self._last_press = last_press
        self._board, self._table, self._felt, self._line = map(
            root.querySelector, (".board", ".table", ".felt", ".line")
        )
        self._refused: Js = None
        self._is_showing = False
        self._spoke_in_this_position = False
        self._room = 0.0
        # This also hears of the page's own notes, which no paint brings.
        self._watcher = watcher = window.ResizeObserver.new(bindings.proxy(self._on_resize))
        watcher.observe(self._table)
        watcher.observe(self._line)
        bindings.on_release(watcher.disconnect)

    def follow(self, events: list[Event], *, has_message: bool) -> None:
        """After a paint."""
        if any_of(events, Opened, *POSITION_CHANGES):
            # Room is kept for one more move, or the cards would pulse while hint follows hint.
            if any_of(events, Opened) or not self._spoke_in_this_position:
                self._make_room(0)
            self._spoke_in_this_position = False
        if events:
            refused = [event.slot for event in events if isinstance(event, Refused)]
            self._refused = next(iter(self._cards.run_from(refused[-1])), None) if refused else None
            if has_message:
                self._place()
            elif self._is_showing:
                self._place_before_next_frame()

    def _place_before_next_frame(self) -> None:
        """To measure it now would add a layout to this task, which is 10 ms as Review opens."""
        self._watcher.unobserve(self._line)
        self._watcher.observe(self._line)

    def _on_resize(self, entries: Js, _watcher: Js) -> None:
        if any(entry.target == self._table for entry in entries):
            self._make_room(0)
        self._place()

    def _place(self) -> None:
        survey = self._survey()
        self._is_showing = survey is not None
        if survey is None:
            return
        self._spoke_in_this_position = True
        place = survey.placing.nearest_clear()
        if place is None:
            height = round(survey.placing.message.height / survey.scale)
            self._make_room(max(self._room, height + 2 * MARGIN))
            survey = self._survey() or survey
            place = survey.placing.nearest_clear()
        placing, board, scale = survey
        place = place or placing.least_covering()
        x, y = (place.left - board.left) / scale, (place.top - board.top) / scale
        self._line.style.cssText = f"--x:{x:.0f}px;--y:{y:.0f}px"

    def _survey(self) -> Survey | None:
        found = json.loads(upcard_host.surveyTable(self._board, self._refused))
        if found is None:
            return None
        board, table, line = _areas([found["board"], found["table"], found["line"]])
        taken = _areas(found["captions"]) + [around(parts) for parts in found["piles"]]
        shunned = self._pressed_on(board) if found["hasButtons"] else None
        placing = Placing(line, table, taken, _areas(found["subjects"]), shunned)
        return Survey(placing, board, found["scale"])

    def _pressed_on(self, board: Area) -> Area | None:
        """A press on the line itself does not count, or it would dodge the finger."""
        press = self._last_press.press
        return next(iter(press.areas_on(board)), None) if press and not press.is_on_line else None

    def _make_room(self, pixels: float) -> None:
        if pixels != self._room:
            self._room = pixels
            self._felt.style.setProperty("--message-room", f"{pixels}px")
            self._cards.fit()


def _areas(edges: list[list[float]]) -> list[Area]:
    return list(map(Area._make, edges))
