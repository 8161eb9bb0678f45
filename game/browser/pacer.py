"""What a board does by itself as time passes: its clock, its playbacks and its thinking."""

from collections.abc import Callable

from pyodide.ffi import JsException

from game.browser import weights
from game.browser.dom import Bindings
from game.browser.fields import Fields
from game.browser.motion import PACES
from game.browser.slicer import Slicer
from game.rules import Rules
from game.ui import counsel, words
from game.ui.desk import Desk
from game.ui.job import Job
from game.ui.replay import Replay

FINISH_MS = 110
REPLAY_MS = 650
READING_MS_A_LETTER = 30


class Pacer:
    def __init__(
        self, bindings: Bindings, desk: Desk, fields: Fields, refresh: Callable[[], None]
    ) -> None:
        self._bindings = bindings
        self._desk = desk
        self._fields = fields
        self._refresh = refresh
        self._clock = bindings.timer(self._tick)
        self._playback = bindings.timer(self._next_frame)
        self._slicer = Slicer(bindings, self._ready_job, self._after_slice)
        self._fetching: set[Rules] = set()
        self._fetched_ahead: set[Rules] = set()

    def schedule(self) -> None:
        """Called after every paint."""
        self._schedule_tick()
        self._schedule_frame()
        self._fetch_weights()
        self._slicer.wake()

    def _schedule_tick(self) -> None:
        play = self._desk.play
        if play and play.attempt.clock.running:
            self._clock.start(1005 - play.attempt.clock.ms % 1000)

    def _tick(self) -> None:
        play = self._desk.play
        if play and play.attempt.clock.running:
            self._fields.show_time(words.duration(play.attempt.clock.ms))
            self._schedule_tick()

    def _schedule_frame(self) -> None:
        session = self._desk.session
        pace = PACES[self._desk.record.settings["speed"]] or PACES["fast"]
        if session.playing_out:
            self._playback.start(FINISH_MS * pace)
        elif isinstance(session, Replay) and session.running:
            self._playback.start(REPLAY_MS * pace)
        elif session.autoplaying and session.hinted:
            self._playback.start((REPLAY_MS + READING_MS_A_LETTER * len(session.message)) * pace)
        else:
            self._playback.stop()

    def _next_frame(self) -> None:
        session = self._desk.session
        if isinstance(session, Replay):
            session.advance()
        session.show_next()
        counsel.play_hinted(session)
        self._refresh()

    def _ready_job(self) -> Job | None:
        session = self._desk.session
        job = session.work
        return None if job and job.needs_weights and not weights.are_loaded(session.rules) else job

    def _after_slice(self, job: Job) -> None:
        if job.done:
            self._refresh()
        else:
            self._fields.show_progress(job.progress)

    def _fetch_weights(self) -> None:
        """When a job needs them, and once ahead of that, after the first move."""
        session = self._desk.session
        rules = session.rules
        if weights.are_loaded(rules) or rules in self._fetching:
            return
        is_time = (
            session.mode == "play" and session.shown_count and rules not in self._fetched_ahead
        )
        if is_time or (session.work and session.work.needs_weights):
            self._fetching.add(rules)
            self._fetched_ahead.add(rules)
            self._bindings.run(self._load(rules))

    async def _load(self, rules: Rules) -> None:
        try:
            await weights.load(rules)
        except JsException as error:
            session = self._desk.session
            if session.rules is rules and session.work and session.work.needs_weights:
                session.cancel()
                session.say(f"Help could not be loaded. {error.message}", warning=True)
                self._refresh()
        finally:
            self._fetching.discard(rules)
        self._slicer.wake()
