"""The one rule for all pointer input: the second tap of a double tap acts only on the same thing.

If that is still there, as the stock or Undo is, the repeat counts. If the first tap put something
else there, the second is *stray*. The time runs from the tap that acted, so no run of taps stays
blocked. What keeps a longer run harmless is that nothing costly is ever put under it.
"""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from game.ui.table.geometry import Area, Point

DOUBLE_TAP_MS = 300
"""From one tap's release to the next one's press. Phones allow as long."""
QUICK_MS = 500
"""The same where a control is involved. Nobody reads a new button and presses it sooner."""
SAME_PLACE_PX = {"mouse": 12, "pen": 20, "touch": 36}
SAME_CARD_PX = 18
"""The next card of a column shows a little further off than this."""


class Target(NamedTuple):
    """What lies under a pointer."""

    identity: object
    area_on_table: Area | None = None
    """Where it is, for a card or a pile."""
    once: bool = False
    """A control whose second press would do something else, or the same thing to no purpose."""


class Tap(NamedTuple):
    ms: float
    point: Point
    pointer_type: str
    target: Target


class StrayTaps:
    def __init__(self, target_at: Callable[[Point], Target]) -> None:
        self._target_at = target_at
        self._last: Tap | None = None
        self._pressed: Tap | None = None

    def press(self, tap: Tap) -> bool:
        """Say whether this press is stray."""
        if self._last and self._strays(tap, self._last):
            self._pressed = None
            return True
        self._last, self._pressed = None, tap
        return False

    def release(self, ms: float, point: Point) -> None:
        tap, self._pressed = self._pressed, None
        if tap and _is_same_place(tap, point):  # Otherwise it was a drag.
            self._last = tap._replace(ms=ms)

    def forget(self) -> None:
        """The player has turned to something else, such as the keyboard."""
        self._last = self._pressed = None

    def _strays(self, tap: Tap, last: Tap) -> bool:
        if tap.ms - last.ms >= QUICK_MS or not _is_same_place(tap, last.point):
            return False
        if tap.target.identity == last.target.identity:
            return tap.target.once
        area = last.target.area_on_table
        if area and tap.target.area_on_table:
            # Outside the area that the last card had, the other was in view already.
            is_on_it = area.holds(tap.point) and dist(tap.point, last.point) < SAME_CARD_PX
            return is_on_it and tap.ms - last.ms < DOUBLE_TAP_MS
        return self._target_at(last.point).identity != last.target.identity


def _is_same_place(tap: Tap, point: Point) -> bool:
    return dist(tap.point, point) <= SAME_PLACE_PX.get(tap.pointer_type, SAME_PLACE_PX["touch"])


def shift_from_under(finger: Point, buttons: Area, panel: Area, window_height: float) -> float:
    """How far down to move a panel, so that these buttons of it are clear of a finger."""
    reach = SAME_PLACE_PX["touch"]
    if buttons.distance_to(Area(*finger, *finger)) >= reach:
        return 0
    down, up = finger.y + reach - buttons.top, finger.y - reach - buttons.bottom
    past_the_edge = {down: panel.bottom + down - window_height, up: -(panel.top + up)}
    # Down is better: the finger is then on the panel's words, where a tap does nothing.
    return min(down, up, key=lambda shift: max(0, past_the_edge[shift]))
