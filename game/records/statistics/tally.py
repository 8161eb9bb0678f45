"""What a rule set's results add up to. A tally can be carried on, so none is counted twice."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from game.cards import MOST_CARDS
from game.records.statistics.results import Figures, Result
from game.records.store.checks import row_of, whole_number


class Tally(NamedTuple):
    figures: Figures = Figures()
    losses_in_a_row: int = 0
    fewest_left: int = MOST_CARDS
    personal_best: str = ""
    """The id of the first own result to leave the fewest cards, unless it was the first of all."""

    def after(self, results: Iterable[Result]) -> "Tally":
        """With these later results too, which come oldest first."""
        played, won, streak, best_streak, best_ms, unaided, played_any, won_any = self.figures
        _, losses, fewest_left, personal_best = self
        for result in results:
            if result.is_own and result.left < fewest_left:
                fewest_left, personal_best = result.left, result.id if played else ""
            played += 1
            played_any += result.kind == "any"
            if result.left:
                streak, losses = 0, losses + 1
                continue
            won, streak, losses = won + 1, streak + 1, 0
            won_any += result.kind == "any"
            unaided += result.is_own and not result.undos
            best_streak = max(best_streak, streak)
            best_ms = result.ms if best_ms is None else min(best_ms, result.ms)
        figures = Figures(played, won, streak, best_streak, best_ms, unaided, played_any, won_any)
        return Tally(figures, losses, fewest_left, personal_best)

    @classmethod
    def checked(cls, row: object) -> Self:
        figures, losses, fewest_left, personal_best = row_of(row, cls._fields)
        named = zip(Figures._fields, row_of(figures, Figures._fields), strict=True)
        return cls(
            checked_figures(dict(named)),
            whole_number(losses, "losses_in_a_row"),
            whole_number(fewest_left, "fewest_left"),
            str(personal_best),
        )


def checked_figures(values: dict[str, object]) -> Figures:
    numbers = {
        field: whole_number(values[field], field)
        for field in Figures._fields
        if (field, values[field]) != ("best_ms", None)
    }
    return Figures(**numbers)
