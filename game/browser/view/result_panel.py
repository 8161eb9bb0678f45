"""Puts the result at the end of the table that is away from the last move, clear of the cards."""

from pyscript import window

from game.browser.dom import Bindings, Js, area_of, scale_of
from game.browser.view.last_press import LastPress, Press
from game.ui.table.placing import MARGIN, berth_for

LATE_NEWS_PX = 22
"""Room is held for a line of the grade, so that nothing moves when it comes."""
MOST_FOR_LARGE_TEXT = 0.7
"""Of the table's height. Beyond that the panel scrolls."""
CAPTION_PX = 30
SMALLEST_CARDS = 0.2
"""As a share of their size in play."""


class ResultPanel:
    def __init__(self, root: Js, bindings: Bindings, last_press: LastPress) -> None:
        self._board, self._table, self._felt, self._panel = map(
            root.querySelector, (".board", ".table", ".felt", ".result")
        )
        self._last_press = last_press
        self._look: str | None = None
        self._press: Press | None = None
        """The one that brought this result."""
        self._depth = 0.0
        """How much of the table's height the panel has been given."""
        watcher = window.ResizeObserver.new(bindings.proxy(self._on_resize))
        watcher.observe(self._table)
        bindings.on_release(watcher.disconnect)

    def follow(self, look: str | None) -> None:
        """After a paint. `look` is that of the screen's result."""
        if look != self._look:
            self._depth = 0
            if self._look is None:
                self._press = self._last_press.press
            self._step_back(None)
        self._look = look
        self._place()

    def _on_resize(self, _entries: Js, _watcher: Js) -> None:
        self._depth = 0
        self._place()

    def _place(self) -> None:
        if self._look in (None, "aside") or not self._panel.offsetHeight:
            return
        scale, table, panel = scale_of(self._board), area_of(self._table), area_of(self._panel)
        height = table.height / scale
        needed = self._panel.scrollHeight + MARGIN
        if needed > self._depth:
            self._depth = needed + LATE_NEWS_PX
        pressed = self._press.areas_on(area_of(self._board)) if self._press else []
        at_head, room = berth_for(panel._replace(bottom=panel.top + needed * scale), table, pressed)
        room /= scale
        if self._board.hasAttribute("data-large-text"):
            room = min(room, height * MOST_FOR_LARGE_TEXT)
        depth = min(self._depth, room)
        self._panel.toggleAttribute("data-at-head", at_head)
        self._panel.style.cssText = f"--room:{room:.0f}px;--depth:{depth:.0f}px"
        used = 1.0 if at_head else min(1.0, self._lowest_card() + CAPTION_PX / height)
        share = min(1.0, max((1 - depth / height) / used, SMALLEST_CARDS))
        is_in_the_way = at_head or self._look == "lost" or self._covers_a_winning_card(depth)
        self._step_back(share if is_in_the_way else None, down=at_head)

    def _lowest_card(self) -> float:
        """As a share of the felt's height, which does not change as the cards step back."""
        felt = area_of(self._felt)
        ends = self._felt.querySelectorAll(".pile > .spot, .column > .card:last-child")
        return (max(area_of(end).bottom for end in ends) - felt.top) / felt.height

    def _covers_a_winning_card(self, depth: float) -> bool:
        """From the foot. Offsets are used, since they do not change as the cards step back."""
        top, reach = self._table.offsetHeight - depth + LATE_NEWS_PX, self._panel.offsetWidth / 2
        middle = self._table.offsetWidth / 2
        for card in self._felt.querySelectorAll(":is(.column, .foundation) > .card:last-child"):
            pile = card.parentNode
            x, y = pile.offsetLeft + card.offsetWidth / 2, pile.offsetTop + card.offsetHeight / 2
            if y > top and abs(x - middle) < reach:
                return True
        return False

    def _step_back(self, share: float | None, *, down: bool = False) -> None:
        """Not by custom properties, which every card would inherit and be restyled for."""
        self._felt.style.scale = "" if share is None else f"{share:.3f}"
        self._felt.style.transformOrigin = "bottom" if down else ""
