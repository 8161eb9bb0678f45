"""Animations. They move only a card's face, from where it was to where the card already is."""

from typing import NamedTuple

from pyscript import window

from game.browser.dom import Js, plain, scale_of
from game.ui.geometry import Point

GLIDE_MS = 240
FLIP_MS = 300
STAGGER_MS = 45
PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "off": 0.0}
"""For each setting of speed, what the length of an animation is multiplied by."""

_BACK_SHOWS = plain({"opacity": [1, 1, 0, 0], "offset": [0, 0.5, 0.5, 1]})
_SHAKE = plain({"translate": ["0", "-5%", "5%", "-3%", "3%", "0"]})
REDUCED_MOTION = window.matchMedia("(prefers-reduced-motion: reduce)")


class Trip(NamedTuple):
    element: Js
    origin: Point
    was_face_up: bool = True
    face_up: bool = True


def centre(element: Js) -> Point:
    box = element.getBoundingClientRect()
    return Point(box.x + box.width / 2, box.y + box.height / 2)


class Motion:
    def __init__(self, felt: Js) -> None:
        self._felt = felt
        self.pace = PACES["normal"]

    @property
    def on(self) -> bool:
        return self.pace > 0 and not REDUCED_MOTION.matches

    def travel(self, trips: list[Trip]) -> None:
        """Cards that turn face up go one after another; the others go together."""
        # Measuring all before animating any makes the browser work out the layout just once.
        ends = [centre(trip.element) for trip in trips]
        scale = scale_of(self._felt) if trips else 1
        delay = 0
        for trip, end in zip(trips, ends, strict=True):
            x, y = (trip.origin.x - end.x) / scale, (trip.origin.y - end.y) / scale
            flips = trip.face_up != trip.was_face_up
            # There is no last frame, so the face ends as the style sheet has it: tilted, perhaps.
            path = [{"offset": 0.0, "transform": f"translate({x}px,{y}px) scaleX(1)"}]
            if flips:
                halfway = f"translate({x / 2}px,{y / 2}px) scaleX(0)"
                path.append({"offset": 0.5, "transform": halfway})
            timing = {
                "duration": (FLIP_MS if flips else GLIDE_MS) * self.pace,
                "delay": delay * self.pace,
                "easing": "cubic-bezier(.4,.2,.3,1)" if flips else "cubic-bezier(.25,.7,.3,1)",
                "fill": "backwards",
            }
            face = trip.element.firstChild
            face.animate(plain(path), plain(timing))
            if flips and trip.face_up:
                face.animate(_BACK_SHOWS, plain(timing | {"pseudoElement": "::after"}))
                delay += STAGGER_MS

    def shake(self, element: Js) -> None:
        if self.on:
            element.firstChild.animate(_SHAKE, 320)
