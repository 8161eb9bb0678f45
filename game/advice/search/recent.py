"""The answers to the last few long questions, which tend to be asked again."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from game.work import Work

T = TypeVar("T")


class Recent(Generic[T]):
    def __init__(self, most: int) -> None:
        self._most = most
        self._answers: dict[Hashable, T] = {}

    def answer(self, question: Hashable, work: Callable[[], Work[T]]) -> Work[T]:
        if question not in self._answers:
            found = yield from work()
            if len(self._answers) >= self._most:
                del self._answers[next(iter(self._answers))]
            self._answers[question] = found
        return self._answers[question]

    def clear(self) -> None:
        self._answers.clear()
