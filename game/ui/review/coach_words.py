"""What the coach says, in a review and during play."""

from collections import Counter
from typing import NamedTuple

from game.advice.coach import Choice, Judgement, Report
from game.advice.hints.weights import are_chances_measured
from game.advice.search.outlook import SURE
from game.cards import Card
from game.messages import worded
from game.rules import Rules
from game.table import DRAW, Move, Status, View
from game.ui.review.panel_words import PanelWords, advice
from game.ui.review.played_by import PlayedBy
from game.ui.table.picture import mover
from game.ui.words import habit_name


def remark(judgement: Judgement, moves_ago: int) -> str:
    grade = worded(f"grade.{judgement.grade}")
    if moves_ago:
        grade = worded("coach.moves_ago", grade=grade, count=moves_ago + 1)
    explanation = judgement.explanation
    said = {"grade": grade, "better": advice(explanation)}
    if explanation.theme:
        return worded("coach.remark_with_habit", habit=habit_name(explanation.theme), **said)
    return worded("coach.remark", **said)


def marks(rules: Rules, before: View, judgement: Judgement) -> list[tuple[Card | str, str]]:
    """Where both moves take one card, their two places tell them apart."""
    played, best = judgement.played, judgement.best
    if played == best:
        return [(mover(best), "better")]
    if played.card == best.card:
        wrong, right = rules.target(before, played), rules.target(before, best)
        return [(best.card, "note"), (wrong, "played"), (right, "better")]
    found = [(mover(played), "played"), (mover(best), "better")]
    if rules.has_twins and best != DRAW:  # The words may fit two columns.
        found.append((rules.target(before, best), "better"))
    return found


class Commentary(NamedTuple):
    """The words of one game's review, page by page."""

    rules: Rules
    report: Report
    status: Status
    played_by: PlayedBy

    def overview(self) -> PanelWords:
        title, detail = self._verdict()
        if habit := self.report.habit:
            detail += " " + worded("result.habit", habit=habit_name(habit))
        if not are_chances_measured(self.rules):
            return PanelWords(title, detail, None, worded("coach.unmeasured"))
        return PanelWords(title, detail)

    def _verdict(self) -> tuple[str, str]:
        accuracy = self.report.accuracy
        if self.played_by.hint:
            # Hint's moves cannot be told from the player's best ones, but it makes no faults.
            detail = [worded("coach.no_accuracy"), *self._faults()]
            return worded("coach.hint_played"), " ".join(detail)
        if accuracy is None:
            return worded("coach.no_choices"), worded("coach.all_forced")
        title, detail = worded("coach.accuracy", accuracy=accuracy), [self._share_of_best()]
        if self.report.lessons:
            detail += self._faults()
        elif not self.report.is_faultless:
            detail.append(worded("coach.cost_little"))
        else:
            title = worded("coach.faultless", accuracy=accuracy)
            detail += [worded("coach.none_far")] if accuracy < 100 else []
            detail.append(worded(f"coach.parting_{self.status}"))
        return title, " ".join(detail)

    def about(self, before: View, choice: Choice) -> PanelWords:
        judgement, explanation = choice.judgement, choice.judgement.explanation
        is_praised = judgement.is_find and not self.played_by.hint
        title = worded(f"grade.at_{'find' if is_praised else choice.grade}", number=choice.at)
        move = self.rules.describe(before, judgement.played, "done")
        if explanation.is_fault:
            made = worded(f"coach.made_{self._who}", move=move)
            detail = f"{made} {advice(explanation)}"
        else:
            well = "well_" if explanation.gain else ""
            name = f"coach.made_{well}{self._who_or_hint}"
            detail = worded(name, move=move, gain=explanation.gain)
        return PanelWords(title, detail, explanation.theme, self._figures(before, judgement))

    def _figures(self, before: View, judgement: Judgement) -> str:
        figures, other = judgement.figures, judgement.explanation.other
        if not are_chances_measured(self.rules):
            return ""
        if (judgement.after_best.chance, judgement.after_played.chance) == (SURE, 0):
            return worded("coach.lost_the_win")
        if judgement.explanation.is_fault:
            return worded("coach.figures", figures=figures)
        if not other:
            return worded("coach.figures_alone", figures=figures)
        rival = self.rules.describe(before, other[0], "to_do")
        return worded("coach.figures_of_best", move=rival, figures=figures)

    def after_move(self, before: View, move: Move, number: int) -> PanelWords:
        made = worded(
            f"coach.made_{self._who_or_hint}", move=self.rules.describe(before, move, "done")
        )
        return PanelWords(worded("coach.after_move", number=number), made)

    def marks(self, before: View, choice: Choice) -> list[tuple[Card | str, str]]:
        return marks(self.rules, before, choice.judgement)

    @property
    def _who(self) -> str:
        return "you" if self.played_by.you else "player"

    @property
    def _who_or_hint(self) -> str:
        """For a move without fault."""
        return f"or_hint_{self._who}" if self.played_by.hint else self._who

    def _faults(self) -> list[str]:
        counts = Counter(choice.grade for choice in self.report.choices)
        faults = [
            worded(f"coach.{grade}_count", count=counts[grade])
            for grade in ("mistake", "inaccuracy")
            if counts[grade]
        ]
        return [worded(f"coach.faults_{self._who}", faults=faults)] if faults else []

    def _share_of_best(self) -> str:
        choices = len(self.report.choices)
        best = sum(choice.grade == "best" for choice in self.report.choices)
        if self.rules.is_open and best == choices and self.status == "won":
            return worded("coach.kept_the_win")  # There, most moves are graded best.
        share = (
            {1: "one", 2: "both"}.get(best, "all")
            if best == choices
            else "some"
            if best
            else "none"
        )
        return worded(f"coach.{share}_found_{self._who}", best=best, count=choices)
