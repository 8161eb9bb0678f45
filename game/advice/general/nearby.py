"""Every state that a position leads to, the nearest first, for goals that are a few moves off."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.advice.general.model import Model, model_of
from game.advice.general.state import FACE_DOWN, State, Step, moves_of
from game.rules import Rules
from game.rules.goals import Goal, Measure
from game.table import Move, Position
from game.work import Work

_FACE_UP = bytes(range(FACE_DOWN))
_STATES_A_SLICE = 20

_COUNTS: dict[Measure, Callable[[Model, State], int]] = {
    "left": Model.left,
    "columns": lambda _, state: sum(map(bool, state[0])),
    "face-down": lambda _, state: len(b"".join(state[0]).translate(None, _FACE_UP)),
    "cells": lambda _, state: len(state[1]),
    "reserve": lambda _, state: len(state[6]),
}
"""As in game.rules.goals, but for a model's states."""


class Stop(NamedTuple):
    to_go: int
    choices: int
    """How many of the steps are not safe ones."""
    steps: tuple[Step, ...]


class Nearest(NamedTuple):
    to_go: int
    line: list[Move]
    is_proved: bool
    """No line comes nearer to the goal."""

    @property
    def is_reached(self) -> bool:
        return self.to_go <= 0


def stops_before(
    rules: Rules, position: Position, goal: Goal, *, lone_moves: bool = False
) -> Iterator[Stop]:
    """It goes on from every state but those that reach the goal."""
    model = model_of(rules, position.base, "every move" if lone_moves else "no lone move")
    count, start = _COUNTS[goal.measure], model.state_of(position)
    first = Stop(count(model, start) - goal.most, 0, ())
    queue, met = deque([(start, first)]), dict([model.key(start)])
    yield first
    while queue:
        state, before = queue.popleft()
        for step, after in model.children(state) if before.to_go > 0 else ():
            steps = (*before.steps, step)
            while safe := model.safe_step(after):
                steps, after = (*steps, safe[0]), safe[1]
            key, lateness = model.key(after)
            if met.get(key, lateness + 1) > lateness:
                met[key] = lateness
                stop = Stop(count(model, after) - goal.most, before.choices + 1, steps)
                queue.append((after, stop))
                yield stop


def nearest(
    rules: Rules, position: Position, goal: Goal, most: int, *, lone_moves: bool = False
) -> Work[Nearest]:
    """The shortest way to the goal, or else to as near as `most` states come."""
    stops = stops_before(rules, position, goal, lone_moves=lone_moves)
    best, is_proved = next(stops), True
    for number, stop in enumerate(stops, 1):
        best = stop if stop.to_go < best.to_go else best
        if best.to_go <= 0 or number >= most:
            is_proved = best.to_go <= 0
            break
        if number % _STATES_A_SLICE == 0:
            yield
    line: list[Move] = []
    for step in best.steps:
        if not goal.is_reached(rules, position):
            moves = moves_of(rules, position, step)
            line, position = line + moves, rules.after(position, moves)
    return Nearest(best.to_go, line, is_proved)
