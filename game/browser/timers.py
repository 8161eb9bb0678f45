"""What a board does by itself as time passes: its clock, its playbacks, the turn of the day."""

from collections.abc import Callable

from game.browser.dom import Bindings
from game.browser.view.motion import PACES
from game.records.statistics.daily import seconds_to_next_deal
from game.ui import words
from game.ui.learn.study import Study
from game.ui.play import assistance
from game.ui.review.playback import Playback
from game.ui.switcher import Switcher

FINISH_MS = 110
READING_MS_A_LETTER = 30
DATE_CHECK_SECONDS = 20
"""A timer stands still while the device sleeps, so one set for midnight would come late."""


class Timers:
    def __init__(
        self,
        bindings: Bindings,
        switcher: Switcher,
        on_tick: Callable[[str], None],
        on_change: Callable[[], None],
    ) -> None:
        self._switcher = switcher
        self._on_tick = on_tick
        self._on_change = on_change
        self._clock = bindings.timer(self._tick)
        self._playback = bindings.timer(self._next_frame)
        self._date = bindings.timer(self._check_date)

    def schedule(self) -> None:
        self._schedule_tick()
        self._schedule_frame()
        self._schedule_date_check()

    def _schedule_tick(self) -> None:
        play = self._switcher.play
        if play and play.attempt.clock.running:
            self._clock.start(1005 - play.attempt.clock.ms % 1000)

    def _tick(self) -> None:
        play = self._switcher.play
        if play and play.attempt.clock.running:
            self._on_tick(words.duration(play.attempt.clock.ms))
            self._schedule_tick()

    def _schedule_frame(self) -> None:
        session = self._switcher.session
        pace = PACES[self._switcher.record.settings["speed"]] or PACES["fast"]
        if session.playing_out:
            self._playback.start(FINISH_MS * pace)
        elif isinstance(session, Playback | Study) and session.running:
            self._playback.start(session.beat_ms * pace)
        elif session.autoplaying and session.hinted:
            reading_ms = READING_MS_A_LETTER * len(session.message)
            self._playback.start((session.beat_ms + reading_ms) * pace)
        else:
            self._playback.stop()

    def _next_frame(self) -> None:
        session = self._switcher.session
        if isinstance(session, Playback | Study) and session.running:
            session.advance()
        session.show_next()
        assistance.play_hinted(session)
        self._on_change()

    def _schedule_date_check(self) -> None:
        play = self._switcher.play
        if play and play.follows_today:
            to_midnight = seconds_to_next_deal(self._switcher.record.system.now())
            self._date.start(1000 * min(to_midnight, DATE_CHECK_SECONDS))

    def _check_date(self) -> None:
        if self._switcher.catch_up():
            self._on_change()
        else:
            self._schedule_date_check()
