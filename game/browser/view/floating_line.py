"""Keeps the line of messages and offers where it covers nothing, near the cards it speaks of."""

from pyscript import window

from game.browser.dom import Bindings, Js, area_of, plain, scale_of
from game.browser.view.cards import Cards
from game.ui.events import POSITION_CHANGES, Event, Opened, Refused, any_of
from game.ui.geometry import Area, around
from game.ui.placing import MARGIN, first_clear, least_covering, places_for

_MARKED = ":is([data-hint], [data-mark], [data-selected])"
_SUBTREE = plain({"subtree": True})


class FloatingLine:
    def __init__(self, root: Js, bindings: Bindings, cards: Cards) -> None:
        self._cards = cards
        self._board, self._table, self._felt, self._line = map(
            root.querySelector, (".board", ".table", ".felt", ".line")
        )
        self._refused: list[Js] = []
        self._is_showing = False
        self._spoke_in_this_position = False
        self._room = 0.0
        self._placed_for: list[int] = []
        # This also hears of the page's own notes, which no paint brings.
        watcher = window.ResizeObserver.new(bindings.proxy(self._on_resize))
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
            refused = [event.card for event in events if isinstance(event, Refused)]
            self._refused = self._cards.run_from(refused[-1])[:1] if refused else []
            if has_message or self._is_showing:
                self._place()

    def _on_resize(self, entries: Js, _watcher: Js) -> None:
        if self._sizes() == self._placed_for:
            return  # The paint that changed them has placed it, and that takes 10 ms.
        if any(entry.target == self._table for entry in entries):
            self._make_room(0)
        self._place()

    def _sizes(self) -> list[int]:
        boxes = (self._table, self._felt, self._line)  # The welcome hides the felt.
        return [length for box in boxes for length in (box.offsetWidth, box.offsetHeight)]

    def _place(self) -> None:
        self._placed_for = self._sizes()
        height = self._line.offsetHeight
        self._is_showing = height > 0 and window.getComputedStyle(self._line).position == "absolute"
        if not self._is_showing:
            return
        self._spoke_in_this_position = True
        panels = _areas(self._table.querySelectorAll(".result"))
        places, taken = self._survey(panels)
        place = first_clear(places, taken)
        if place is None and not panels:
            self._make_room(max(self._room, height + 2 * MARGIN))
            places, taken = self._survey(panels)
            place = first_clear(places, taken)
        self._move_to(place or least_covering(places, panels or taken))

    def _survey(self, panels: list[Area]) -> tuple[list[Area], list[Area]]:
        """The places to try, and what must not be covered."""
        # Cards that are closing up must be measured where they will end.
        for animation in self._felt.getAnimations(_SUBTREE):
            if hasattr(animation, "transitionProperty"):
                animation.finish()
        taken = panels + _areas(self._felt.querySelectorAll(".tag, .seen"))
        for pile in self._cards.piles.values():
            # The last three, because a waste may be spread out.
            if parts := _areas(pile.querySelectorAll(".spot, .card:nth-last-child(-n + 3)")):
                taken.append(around(parts))
        line, table = area_of(self._line), area_of(self._table)
        return places_for(line, table, taken, self._subjects()), taken

    def _subjects(self) -> list[Area]:
        """The cards that the message is about, or failing those, the piles."""
        find = self._felt.querySelectorAll
        cards = _areas(self._refused or find(f".card{_MARKED}"))
        return cards or _areas(find(f".pile{_MARKED} > :last-child"))

    def _move_to(self, place: Area) -> None:
        board, scale = area_of(self._board), scale_of(self._board)
        x, y = (place.left - board.left) / scale, (place.top - board.top) / scale
        self._line.style.cssText = f"--x:{x:.0f}px;--y:{y:.0f}px"

    def _make_room(self, pixels: float) -> None:
        if pixels != self._room:
            self._room = pixels
            self._felt.style.setProperty("--message-room", f"{pixels}px")
            self._cards.fit()


def _areas(elements: Js) -> list[Area]:
    """Of those that are on show."""
    return [area for area in map(area_of, elements) if area.width]
