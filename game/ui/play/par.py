"""What a score is measured against: par, which is Hint's score, and the best possible.

Either would give the deal away, so they are worked out only once it has been played.
"""

from functools import partial
from typing import NamedTuple

from game.deals import day_of_deal
from game.messages import worded
from game.records.record import Record
from game.records.statistics.bests import BestScore
from game.rules import Rules
from game.ui.job import Job, Progress
from game.work import Work


class Standing(NamedTuple):
    """A score, beside as much as is known of its deal."""

    left: int
    par: int | None = None
    best: BestScore | None = None

    @property
    def beats_par(self) -> bool:
        return self.left < (self.par or 0)

    @property
    def is_hopeless(self) -> bool:
        return self.best is not None and self.best.proved and self.best.left > 0

    @property
    def matches_par(self) -> bool:
        """Or beats it."""
        return self.left <= (self.par or 0) or self.matches_best

    @property
    def matches_best(self) -> bool:
        best = self.best
        return self.left == 0 or (best is not None and best.proved and self.left <= best.left)

    @property
    def par_mark(self) -> str:
        if not self.matches_par:
            return ""
        return worded("par.beaten") if self.beats_par else worded("par.matched")

    @property
    def best_mark(self) -> str:
        return worded("par.best_matched") if self.matches_best else ""

    @property
    def best_sentence(self) -> str:
        """Nothing after a win, which speaks for itself."""
        best = self.best
        if best is None or self.left == 0:
            return ""
        if self.matches_best:
            return self.best_mark
        fewest = min(self.left, best.left)
        if best.proved:
            return worded("par.best", count=fewest)
        return worded("par.best_found", count=fewest)


def standing_of(record: Record, rules: Rules, deal: int, left: int) -> Standing:
    return Standing(left, record.pars[rules.id].get(deal), record.bests[rules.id].get(deal))


def jobs_for(record: Record, rules: Rules, deal: int, left: int) -> list[Job]:
    """Unseen work for what is not known yet. The best possible is only for daily deals."""
    standing, jobs = standing_of(record, rules, deal, left), []
    if standing.best is None and left and day_of_deal(deal):
        jobs.append(Job("", partial(find_best, record, rules, deal)))
    if standing.par is None:
        jobs.append(Job("", partial(find_par, record, rules, deal), needs_weights=True))
    return jobs


def find_best(record: Record, rules: Rules, deal: int, progress: Progress) -> Work[None]:
    from game.advice.solver import fewest_left

    yield
    best = yield from fewest_left(rules, rules.start(deal), progress=progress)
    record.bests[rules.id].add(deal, BestScore(best.left, best.proved))


def find_par(record: Record, rules: Rules, deal: int, progress: Progress) -> Work[None]:
    from game.advice.hindsight import left_by_hint

    yield
    left = yield from left_by_hint(rules, rules.start(deal), progress)
    record.pars[rules.id].add(deal, left)
