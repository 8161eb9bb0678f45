"""Small tools for talking to JavaScript without leaking proxies."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

from pyodide.ffi import create_proxy, jsnull
from pyscript import window

from game.messages import speaking, spoken
from game.ui.table.geometry import Area, Point

Js: TypeAlias = Any
"""An element, an event, or any other JavaScript object."""

Act: TypeAlias = Callable[[Callable[[], object]], None]
"""Makes a change on a board, and then shows it. Every input goes through this."""

# Each look-up in JavaScript costs as much as a call, so those that every move needs are kept.
_parse_json = window.JSON.parse
_set_timeout, _clear_timeout = window.setTimeout, window.clearTimeout
_new_event, _queue_microtask = window.CustomEvent.new, window.queueMicrotask


def plain(value: object) -> Js:
    """Lists and dicts as JavaScript's own arrays and objects."""
    return _parse_json(json.dumps(value))


def or_none(value: Js) -> Js:
    return None if value is jsnull else value


def closest(event: Js, selector: str) -> Js:
    return or_none(event.target.closest(selector))


def point_of(event: Js) -> Point:
    return Point(event.clientX, event.clientY)


def area_of(element: Js) -> Area:
    box = element.getBoundingClientRect()
    return Area(box.left, box.top, box.right, box.bottom)


def scale_of(element: Js) -> float:
    """How much a host's page has scaled it, which makes the screen's pixels differ from its own."""
    return area_of(element).width / width if (width := element.offsetWidth) else 1.0


def set_attribute(element: Js, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def set_aria(element: Js, state: str, on: bool) -> None:
    # Firefox before 119 has no properties such as `ariaPressed`.
    element.setAttribute(f"aria-{state}", "true" if on else "false")


def clone(template: Js) -> Js:
    return template.content.firstElementChild.cloneNode(True)


def list_item(text: str) -> Js:
    element = window.document.createElement("li")
    element.textContent = text
    return element


def filled(template: Js, value: str, *texts: str) -> Js:
    """A copy of a list's template, whose button gets the value, and each part of it a text."""
    item = clone(template)
    button = item if item.localName == "button" else item.firstElementChild
    button.value = value
    for part, text in zip(button.children, texts, strict=True):
        part.textContent = text
    return item


def announce(element: Js, name: str, detail: dict[str, object]) -> None:
    """Send an event once Python has returned, so that a listener may do anything to the page."""
    options = plain({"bubbles": True, "composed": True, "detail": detail})
    _queue_microtask(element.dispatchEvent.bind(element, _new_event(f"upcard:{name}", options)))


class Timer:
    """Calls back once after each `start`. Starting it again replaces the pending call."""

    def __init__(self, proxy: Js) -> None:
        self._proxy = proxy
        self._handle: int | None = None

    def start(self, ms: float) -> None:
        self.stop()
        self._handle = _set_timeout(self._proxy, ms)

    def stop(self) -> None:
        if self._handle is not None:
            _clear_timeout(self._handle)
            self._handle = None


class Bindings:
    """Owns the listeners, timers and proxies of one component, and reports their errors.

    They all speak the language that was spoken when it was made.
    """

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._language = spoken()
        self._proxies: list[Js] = []
        self._clean_ups: list[Callable[[], None]] = []
        self._tasks: set[asyncio.Task[None]] = set()

    def proxy(self, callback: Callable[..., object]) -> Js:
        def guarded(*arguments: Js) -> None:
            with speaking(self._language):
                try:
                    callback(*arguments)
                except Exception as error:
                    self._on_error(error)

        self._proxies.append(create_proxy(guarded))
        return self._proxies[-1]

    def listen(
        self, target: Js, kind: str, callback: Callable[[Js], object], *, capture: bool = False
    ) -> None:
        proxy = self.proxy(callback)
        target.addEventListener(kind, proxy, capture)
        self._clean_ups.append(lambda: target.removeEventListener(kind, proxy, capture))

    def on_release(self, clean_up: Callable[[], None]) -> None:
        self._clean_ups.append(clean_up)

    def timer(self, callback: Callable[[], object]) -> Timer:
        timer = Timer(self.proxy(callback))
        self._clean_ups.append(timer.stop)
        return timer

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        """Start work that awaits the browser. It is cancelled if the component is released."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)

    def _on_done(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self._on_error(error)

    def release(self) -> None:
        for task in self._tasks:
            task.cancel()
        while self._clean_ups:
            self._clean_ups.pop()()
        while self._proxies:
            self._proxies.pop().destroy()
