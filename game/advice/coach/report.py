"""A whole game: its choices, its accuracy, and how the chance to win rose and fell."""

from collections.abc import Sequence
from typing import NamedTuple

from game.advice.coach.choices import Choice, judge_move
from game.advice.coach.scale import accuracy_of
from game.advice.hints import outlook_of
from game.advice.search.effort import Progress
from game.advice.search.outlook import Outlook
from game.habits import Habit, costliest
from game.rules import Rules
from game.table import Move, Position, unseen_count, view_of
from game.work import Work

MOST_LESSONS = 3
_FAULTLESS = 90
_CARDS_BETWEEN_POINTS = 4
"""Where there is nothing to choose, the outlook is taken again after this many new cards."""
_MOVES_BETWEEN_POINTS = 12
"""Or after this many moves, since a second pass shows no new card."""


class Point(NamedTuple):
    moves: int
    """How many had been made."""
    outlook: Outlook
    by_choice: bool
    """The change from the point before was the player's doing. Otherwise it was the cards'."""


class Report(NamedTuple):
    accuracy: int | None
    """From 0 to 100, or None if there was no real choice."""
    choices: list[Choice]
    points: list[Point]

    @property
    def lessons(self) -> list[Choice]:
        """The costliest choices, the worst first."""
        costly = [choice for choice in self.choices if choice.judgement.is_lesson]
        return sorted(costly, key=lambda choice: -choice.judgement.cost)[:MOST_LESSONS]

    @property
    def is_faultless(self) -> bool:
        return not self.lessons and (self.accuracy or 0) >= _FAULTLESS

    @property
    def habit(self) -> Habit | None:
        """The costliest."""
        choices = [] if self.is_faultless else self.choices
        return costliest((each.theme, each.judgement.cost) for each in choices)

    @property
    def by_habit(self) -> dict[Habit, list[Choice]]:
        """The costliest choice first. Small costs count too, since a habit repeats them."""
        found: dict[Habit, list[Choice]] = {}
        for choice in sorted(self.choices, key=lambda choice: -choice.judgement.cost):
            if choice.theme:
                found.setdefault(choice.theme, []).append(choice)
        return found

    @property
    def finds(self) -> list[Choice]:
        """The best moves that mattered, the most telling first."""
        found = [choice for choice in self.choices if choice.judgement.is_find]
        return sorted(found, key=lambda choice: -choice.judgement.lead)


def grade_game(
    rules: Rules, start: Position, moves: Sequence[Move], progress: Progress | None = None
) -> Work[Report]:
    """Grade legal moves."""
    position = start
    choices: list[Choice] = []
    points: list[Point] = []
    unseen_at_point = 0
    for made, move in enumerate(moves):
        view = view_of(position)
        judgement = yield from judge_move(rules, view, move)
        if judgement:
            choices.append(Choice(made + 1, judgement))
            points.append(Point(made, judgement.after_best, by_choice=False))
            if judgement.cost:
                points.append(Point(made + 1, judgement.after_played, by_choice=True))
            unseen_at_point = unseen_count(view)
        elif not points or _is_due(made - points[-1].moves, unseen_at_point - unseen_count(view)):
            points.append(Point(made, (yield from outlook_of(rules, view)), by_choice=False))
            unseen_at_point = unseen_count(view)
        position = rules.apply(position, move)
        if progress:
            progress((made + 1) / len(moves))
    last = yield from outlook_of(rules, view_of(position))
    points.append(Point(len(moves), last, by_choice=False))
    return Report(accuracy_of(rules, [each.judgement.cost for each in choices]), choices, points)


def _is_due(moves: int, new_cards: int) -> bool:
    return moves >= _MOVES_BETWEEN_POINTS or new_cards >= _CARDS_BETWEEN_POINTS
