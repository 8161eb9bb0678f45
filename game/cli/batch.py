"""Commands over many deals: ranges, and a progress bar while all cores work on one."""

import re
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TypeVar

from game.cli.arguments import DEAL_HELP
from game.cli.workers import WorkerLostError, results_in_order
from game.deals import parse_deal
from game.errors import InputError
from game.library.starts import Deal, checked_deal, is_pack, is_position
from game.messages import quoted
from game.records.system import System

T = TypeVar("T")

_BAR_WIDTH = 30
_QUIET_SECONDS = 1.0


class RangeCutShortError(Exception):
    """The message is fit to show."""


def add_deals(parser: ArgumentParser) -> None:
    parser.add_argument("deals", metavar="DEALS", help=f"a range as in 1-1000, {DEAL_HELP}")


def parse_deals(text: str) -> Sequence[Deal]:
    if is_position(text) or is_pack(text):
        return [checked_deal(text)]
    today = System().today()
    # A date has two dashes and a range has one.
    ends = re.split("[-–]", text)
    if len(ends) != 2 or not all(end.strip() for end in ends):
        return [parse_deal(text, today)]
    first, last = (parse_deal(end, today) for end in ends)
    if first > last:
        raise InputError(f"The range {quoted(text)} runs backward. Type {last}-{first}.")
    return range(first, last + 1)


def run_batch(work: Callable[[Deal], T], deals: Sequence[Deal]) -> Iterator[tuple[Deal, T]]:
    """Each deal with its result, in order. Other processes do the work, so it must pickle."""
    bar, done = _ProgressBar(len(deals)), 0
    try:
        with closing(results_in_order(work, deals)) as results:
            for pair in zip(deals, results, strict=True):
                if sys.stdout.isatty():
                    bar.erase()  # The caller may print a line where the bar is.
                yield pair
                done += 1
                bar.draw(done)
    except WorkerLostError:
        raise RangeCutShortError(
            f"A worker process died, perhaps for lack of memory, after {done:,} of "
            f"{len(deals):,} deals. To go on, run {deals[done]}-{deals[-1]}."
        ) from None
    finally:
        bar.erase()


@contextmanager
def ending_with(summarise: Callable[[], None]) -> Iterator[None]:
    """Sum up after the block, also if its range was cut short: the deals so far still count."""
    try:
        yield
    except RangeCutShortError:
        summarise()
        raise
    summarise()


class _ProgressBar:
    """Shown on standard error, only on a terminal and once a run has proved long."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._start = time.monotonic()
        self._shown = ""

    def draw(self, done: int) -> None:
        elapsed = time.monotonic() - self._start
        if elapsed < _QUIET_SECONDS or not sys.stderr.isatty():
            return
        filled = "#" * (_BAR_WIDTH * done // self._total)
        minutes, seconds = divmod(round(elapsed * (self._total - done) / done), 60)
        text = f"[{filled:<{_BAR_WIDTH}}] {done:,} of {self._total:,}, {minutes}:{seconds:02} to go"
        self._write(text.ljust(len(self._shown)))

    def erase(self) -> None:
        if self._shown:
            self._write(" " * len(self._shown))
            self._shown = ""

    def _write(self, text: str) -> None:
        print(text, end="\r", file=sys.stderr, flush=True)
        self._shown = text
