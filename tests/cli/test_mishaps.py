"""When the machine lets a command down, it ends with one line and keeps what it has done."""

import json
import os
import re
import signal
import sys

import pytest

from tests.cli.processes import SPAWN, ending_of, finished, started

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and rlimits")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")
ENDLESS = "1-4294967295"
KILL_A_WORKER_AT_DEAL_100 = """
from game.cli import batch
def draw(bar, done):
    if done == 100:
        multiprocessing.active_children()[0].kill()
batch._ProgressBar.draw = draw
"""
LITTLE_MEMORY = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (30_000_000, 30_000_000))
"""
NO_MEMORY_TO_CLOSE_A_GENERATOR = """
from game.cli import review, solve
def moves():
    try:
        yield
    finally:
        raise MemoryError
def search(*_, **__):
    held = moves()
    yield next(held)
    raise MemoryError
solve.solve = review.review = search
"""


def is_one_line(text):
    return re.fullmatch("upcard: .+\n", text)


@pytest.mark.parametrize("method", ["", SPAWN], ids=["default", "spawn"])
def test_a_killed_worker_gives_an_error_and_the_rows_so_far(method):
    setup = method + KILL_A_WORKER_AT_DEAL_100
    status, out, err = finished("solve", "aces-up-aces-only", ENDLESS, "--json", setup=setup)
    deals = [json.loads(row)["deal"] for row in out.splitlines()]
    assert len(deals) >= 100
    assert deals == list(range(1, len(deals) + 1))
    assert status == 1
    assert is_one_line(err)
    assert f"To go on, run {len(deals) + 1}-4294967295" in err


@pytest.mark.parametrize("command", ["solve", "autoplay"])
def test_a_range_that_is_cut_short_is_summed_up_as_far_as_it_went(command):
    _, out, err = finished(command, "aces-up-aces-only", ENDLESS, setup=KILL_A_WORKER_AT_DEAL_100)
    done = re.search(r"after (\S+) of", err)[1]
    assert re.search(rf" of {done}, .*95% interval", out)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["solve", "autoplay"])
def test_a_range_is_the_same_when_workers_are_spawned(command):
    arguments = command, "coyote", "1-4", "--json"
    status, out, err = finished(*arguments, setup=SPAWN)
    assert (status, out.count("\n"), err) == (0, 4, "")
    assert out == finished(*arguments)[1]


@posix_only
def test_no_worker_outlives_a_killed_command():
    process = started("solve", "aces-up-aces-only", ENDLESS)
    process.stdout.readline()
    process.kill()
    assert ending_of(process)[::2] == (-signal.SIGKILL, "")


@posix_only
def test_ctrl_c_ends_a_range_quietly():
    setup = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    process = started("solve", "aces-up-aces-only", ENDLESS, setup=setup)
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert ending_of(process)[::2] == (130, "")


@posix_only
def test_a_reader_that_has_had_enough_ends_a_range_quietly():
    process = started("solve", "aces-up-aces-only", ENDLESS)
    process.stdout.readline()
    process.stdout.close()
    assert (process.wait(120), process.stderr.read()) == (141, "")


@linux_only
@pytest.mark.parametrize(
    "arguments", [["show", "acme", 1], ["solve", "aces-up-aces-only", ENDLESS], ["--help"]]
)
def test_a_full_disk_is_one_line(arguments):
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with open("/dev/full", "w") as full:  # noqa: PTH123
        status, _, err = finished(*arguments, stdout=full, env=buffered)
    assert status == 1
    assert is_one_line(err)
    assert "No space left" in err


@posix_only
def test_closed_output_is_one_line():
    status, _, err = finished("solve", "acme", "1-3", preexec_fn=lambda: os.close(1))
    assert status == 1
    assert is_one_line(err)
    assert "output is closed" in err


@linux_only
def test_an_error_that_cannot_be_shown_keeps_its_status_and_stays_out_of_the_output():
    assert finished("show", "spider", 1, preexec_fn=lambda: os.close(2))[:2] == (2, "")
    with open("/dev/full", "w") as full:  # noqa: PTH123
        assert finished("show", "spider", 1, stderr=full)[:2] == (2, "")


@linux_only
@pytest.mark.slow
@pytest.mark.parametrize("deals", ["12", "12-13"])
def test_running_out_of_memory_is_one_line(deals):
    status, _, err = finished("solve", "canfield", deals, "--budget", 10**9, setup=LITTLE_MEMORY)
    assert status == 1
    assert is_one_line(err)
    assert "memory" in err


@linux_only
@pytest.mark.parametrize(
    "arguments", [["solve", "acme", 1], ["solve", "acme", "1-2"], ["review", "acme", 1, "d"]]
)
def test_running_out_of_memory_while_clearing_up_is_one_line_too(arguments):
    status, _, err = finished(*arguments, setup=NO_MEMORY_TO_CLOSE_A_GENERATOR)
    assert status == 1
    assert is_one_line(err)
    assert "Out of memory" in err


@pytest.mark.parametrize("encoding", ["cp1252", "cp437"])
def test_a_small_alphabet_stops_no_message(encoding):
    env = os.environ | {"PYTHONIOENCODING": encoding}
    status, _, err = finished("show", "acme", 1, "7♥-9", env=env)
    assert status == 2
    assert is_one_line(err)
    assert "There is no column 9" in err
