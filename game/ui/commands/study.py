"""The commands of positions, worked examples, exercises, puzzles and the guided game."""

from typing import Literal, TypeAlias

StudyCommand: TypeAlias = Literal[
    "start-over",
    "show-solution",
    "back-to-exercise",
    "take-back",
    "leave-line",
    "rejoin-line",
    "copy-position",
    "resume-stranded",
    "lesson",
    "leave-lesson",
    "decline-lesson",
    "next-puzzle",
    "puzzle-of-the-day",
    "puzzles-of",
    "leave-puzzles",
]
