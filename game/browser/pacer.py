"""What a board does by itself as time passes: its clock, its playbacks and its searches."""

import time
from collections.abc import Callable

from game.browser.dom import Bindings
from game.ui import words
from game.ui.desk import Desk
from game.ui.modes import Replay

FINISH_MS = 110
REPLAY_MS = 650
SLICE_SECONDS = 0.012


class Pacer:
    def __init__(
        self,
        bindings: Bindings,
        desk: Desk,
        paint: Callable[[], None],
        show_time: Callable[[str], None],
    ) -> None:
        self._desk = desk
        self._paint = paint
        self._show_time = show_time
        self._clock = bindings.timer(self._tick)
        self._playback = bindings.timer(self._next_frame)
        self._search = bindings.timer(self._think)

    def schedule(self) -> None:
        """Called after every paint. Timers for what has stopped fire once more and do nothing."""
        session = self._desk.session
        self._schedule_tick()
        if session.playing_out:
            self._playback.start(FINISH_MS)
        elif isinstance(session, Replay) and session.running:
            self._playback.start(REPLAY_MS)
        if session.thinking:
            self._search.start(0)

    def _schedule_tick(self) -> None:
        play = self._desk.play
        if play and play.attempt.clock.running:
            self._clock.start(1005 - play.attempt.clock.ms % 1000)

    def _tick(self) -> None:
        play = self._desk.play
        if play and play.attempt.clock.running:
            self._show_time(words.duration(play.attempt.clock.ms))
            self._schedule_tick()

    def _next_frame(self) -> None:
        session = self._desk.session
        if isinstance(session, Replay) and session.running:
            session.advance()
        session.show_next()
        self._paint()

    def _think(self) -> None:
        session, until = self._desk.session, time.monotonic() + SLICE_SECONDS
        while session.thinking and time.monotonic() < until:
            session.think()
        if session.thinking:
            self._search.start(0)
        else:
            self._paint()
