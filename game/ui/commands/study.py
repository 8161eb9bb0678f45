"""The commands of a position that was set up to learn from."""

from typing import Literal, TypeAlias

StudyCommand: TypeAlias = Literal["start-over"]
