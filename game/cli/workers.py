"""Sharing a list of items between all cores.

Each worker has a pipe of its own, so its death is always noticed. The standard pools share a queue
and need threads, and can hang when a worker is killed or memory runs short.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from game.cli.memory import OUT_OF_MEMORY

Item = TypeVar("Item")
T = TypeVar("T")

_MOST_WORKERS = 60
"""Windows can wait for little more."""


class WorkerLostError(Exception):
    """A worker died. The results that came before it are good."""


def results_in_order(work: Callable[[Item], T], items: Sequence[Item]) -> Generator[T, None, None]:
    """Other processes do the work, so it must pickle."""
    workers = min(core_count(), len(items), _MOST_WORKERS)
    if workers < 2:
        for item in items:
            yield from _unpacked(_work_through(work, [item]))
        return
    size = max(1, min(16, len(items) // 500))
    starts = range(0, len(items), size)
    unsent = iter(starts)
    busy: dict[Any, int] = {}  # Where each worker's chunk starts, by its pipe.
    answers: dict[int, list[T] | Exception] = {}

    def hand_out(pipe: Any) -> None:
        if (start := next(unsent, None)) is not None:
            busy[pipe] = start
            with suppress(OSError):  # If the worker has died, reading its pipe will tell.
                pipe.send(items[start : start + size])

    with ExitStack() as cleanup:
        for _ in range(workers):
            hand_out(_start_worker(work, cleanup))
        for start in starts:
            while start not in answers:
                for pipe in wait(list(busy)):
                    answer = answers[busy.pop(pipe)] = _answer_from(pipe)
                    if not isinstance(answer, Exception):
                        hand_out(pipe)
            yield from _unpacked(answers.pop(start))


def _unpacked(answer: list[T] | Exception) -> list[T]:
    if isinstance(answer, Exception):
        raise answer
    return answer


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_worker(work: Callable[[Item], T], cleanup: ExitStack) -> Connection:
    ours, theirs = multiprocessing.Pipe()
    cleanup.enter_context(ours)
    with theirs:
        worker = multiprocessing.Process(target=_serve, args=(work, theirs), daemon=True)
        worker.start()
    cleanup.callback(worker.join)
    cleanup.callback(worker.kill)
    return ours


def _answer_from(pipe: Any) -> Any:
    try:
        return pipe.recv()
    except (EOFError, OSError):
        return WorkerLostError()


def _serve(work: Callable[[Item], T], pipe: Connection) -> None:
    # Ctrl+C reaches every process. Only the parent acts on it, by ending the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None
    with suppress(EOFError, OSError):  # The parent has been killed.
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            pipe.send(_work_through(work, pipe.recv()))


def _work_through(work: Callable[[Item], T], chunk: Sequence[Item]) -> list[T] | Exception:
    try:
        return [work(item) for item in chunk]
    except OUT_OF_MEMORY:
        # Dropping this error frees what the work held. That must happen before it passes through
        # any `with`, where CPython can loop for ever if it has no memory at all.
        pass
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback does not pickle.
        return error
    return MemoryError()
