"""Measures a row, where it can with the `upcard` command, so that any reader can repeat it."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from game.advice.engines import TRAINED
from game.advice.solver import DEFAULT_BUDGET
from game.publishing.worth import Row
from tools.odds.store import NO_LONE_MOVES, ROOT
from tools.odds.tips import measure_tips

FAST_BUDGET = 500_000
"""For the fast engines. The general solver is measured at the default, as a player meets it."""


def measure_honest(game: str, deals: int, runs: Path) -> Row:
    command = ["autoplay", game, f"1-{deals}"]
    by_hint = _tally("won", command, runs / f"{game}.hint.jsonl")
    by_greedy = _tally("won", [*command, "--greedy"], runs / f"{game}.greedy.jsonl")
    return {"deals": deals, "won": by_hint[True], "greedy_won": by_greedy[True]}


def measure_winnable(name: str, deals: int, runs: Path) -> Row:
    game = name.removesuffix(NO_LONE_MOVES)
    budget = FAST_BUDGET if game in TRAINED else DEFAULT_BUDGET
    command = ["solve", game, f"1-{deals}", f"--budget={budget}"]
    if game != name:
        command.append("--no-lone-moves")
    verdicts = _tally("verdict", command, runs / f"{name}.solver.jsonl")
    return {"deals": deals, "winnable": verdicts["winnable"], "unknown": verdicts["unknown"]}


MEASURES: dict[str, Callable[[str, int, Path], Row]] = {
    "honest": measure_honest,
    "winnable": measure_winnable,
    "tips": lambda game, deals, _runs: measure_tips(game, deals),
}


def _tally(key: str, command: list[str], output: Path) -> Counter[object]:
    """The output is kept, since a run is long and other tools can read it."""
    output.parent.mkdir(parents=True, exist_ok=True)
    with output.open("wb") as file:
        upcard = [sys.executable, "-m", "game", *command, "--json"]
        if status := subprocess.call(upcard, cwd=ROOT, stdout=file):
            sys.exit(status)  # It has said why. Part of a run must not be stored.
    return Counter(json.loads(line)[key] for line in output.read_bytes().splitlines())
