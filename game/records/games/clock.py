"""A stopwatch for one game."""

from collections.abc import Callable


class Clock:
    """Reads a monotonic source, so setting the device's time does not move it."""

    def __init__(self, monotonic: Callable[[], float], ms: int = 0) -> None:
        self._monotonic = monotonic
        self._banked = ms
        self._since: float | None = None

    @property
    def ms(self) -> int:
        if self._since is None:
            return self._banked
        return self._banked + round((self._monotonic() - self._since) * 1000)

    @property
    def running(self) -> bool:
        return self._since is not None

    def catch_up(self, ms: int) -> None:
        """Another tab has counted this long."""
        self._banked += max(0, ms - self.ms)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked = self.ms
            self._since = self._monotonic() if running else None
