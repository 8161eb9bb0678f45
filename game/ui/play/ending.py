"""How the player's game ended, and what is worked out about that while the result is on show."""

from functools import cached_property, partial

from game.advice.deal_lists import Kind, encoded_lists
from game.deals import day_of_deal
from game.records.games.attempt import Attempt
from game.records.record import Record
from game.records.statistics.results import DealKind
from game.ui.job import Job
from game.ui.play import par
from game.ui.play.grading import Grading, graded, kept_grading
from game.work import Work

LOSSES_BEFORE_AN_OFFER = 3


class Ending:
    def __init__(self, record: Record, attempt: Attempt) -> None:
        self._record = record
        self._rules = rules = attempt.rules
        self._result = result = attempt.result(record.system.now())
        self._ledger = record.ledgers[rules.id]
        self.counts = attempt.counts and (not attempt.undos or self._is_the_counted_one())
        """The statistics have this ending, and not an earlier one of the same attempt."""
        self.grading = Grading()
        self.is_being_graded = False
        self.jobs = par.jobs_for(record, rules, result.deal, result.left)[::-1]
        """The grades first, since Review can then use them, and the slow solver last."""
        if attempt.has_hint_played:
            return
        if kept := kept_grading(record, rules, result) if self.counts else None:
            self._take(kept)
        elif result.line:
            self.is_being_graded = True
            self.jobs.insert(0, Job("", lambda _: self._grade(), needs_weights=True))

    def _is_the_counted_one(self) -> bool:
        counted = self._ledger.find(self._result.id)
        return counted is not None and counted.line == self._result.line

    def _grade(self) -> Work[None]:
        record, rules = self._record, self._rules
        self._take((yield from graded(record, rules, self._result, counts=self.counts)))
        self.is_being_graded = False

    def _take(self, grading: Grading) -> None:
        """After a loss without fault, the solver is asked whether the deal was hopeless."""
        self.grading = grading
        deal, standing = self._result.deal, self.standing
        if self.is_faultless and standing.left and not (standing.best or day_of_deal(deal)):
            self.jobs.append(Job("", partial(par.find_best, self._record, self._rules, deal)))

    @property
    def is_faultless(self) -> bool:
        return self.grading.slips is not None and self.grading.slips.faultless

    @property
    def standing(self) -> par.Standing:
        return par.standing_of(self._record, self._rules, self._result.deal, self._result.left)

    @property
    def is_own(self) -> bool:
        return self._result.is_own

    @property
    def is_personal_best(self) -> bool:
        return self.counts and self._ledger.is_personal_best(self._result.id)

    @cached_property
    def easier_kind(self) -> DealKind | None:
        """The kind of deal to offer at every third loss in a row, unless New deal gives that."""
        losses = self._ledger.losses_in_a_row()
        if self._result.won or not losses or losses % LOSSES_BEFORE_AN_OFFER:
            return None
        kinds: tuple[Kind, ...] = ("easy", "winnable")
        easiest = next((kind for kind in kinds if encoded_lists(kind).get(self._rules.id)), None)
        return None if easiest == self._record.settings["deals"] else easiest
