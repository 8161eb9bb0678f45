"""The coach's grades for a game, with moves as text."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.advice.coach import Grade, grade_game
from game.notation import format_move
from game.rules import Rules
from game.table import Move, Position
from game.work import completed


@dataclass(frozen=True)
class Choice:
    at: int
    """The move's number, from 1."""
    played: str
    best: str
    grade: Grade
    """One of "best", "good", "inaccuracy" and "mistake"."""
    chance_played: float
    chance_best: float
    why: str
    """What the best move gains: over the one played, or if that is the best, over the next."""
    theme: str | None
    """The id of the habit behind a move that was not the best, if one fits."""
    line: list[str]
    """A few moves on seen cards, which begin with the best."""


@dataclass(frozen=True)
class Grades:
    accuracy: int | None
    """From 0 to 100, or None if there was no real choice."""
    choices: list[Choice]

    def __str__(self) -> str:
        if self.accuracy is None:
            return "There was no real choice, so there is nothing to grade."
        rows = [f"{c.at:>4}  {c.played:<6}{c.grade:<12}{c.why}" for c in self.choices]
        return "\n".join([*rows, "", f"Accuracy {self.accuracy}"])


def grades_of(rules: Rules, start: Position, moves: Sequence[Move]) -> Grades:
    report = completed(grade_game(rules, start, moves))
    choices = [
        Choice(
            at=choice.at,
            played=format_move(choice.played),
            best=format_move(choice.best),
            grade=choice.grade,
            chance_played=choice.chance_played,
            chance_best=choice.chance_best,
            why=choice.why,
            theme=choice.theme,
            line=list(map(format_move, choice.judgement.explanation.better)),
        )
        for choice in report.choices
    ]
    return Grades(report.accuracy, choices)
