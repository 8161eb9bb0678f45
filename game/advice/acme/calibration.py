"""From what a search finds to the chance that Hint will really win.

A network learns how often it wins alone. With a search Hint wins more, while the best of many lines
looks better than it is. `tools.measure_coach fit` finds the corrections.
"""

from typing import NamedTuple

from game.advice.search.outlook import SCALE, SURE, Outlook, chance_of, log_odds_of
from game.table import View

_DOUBT = SURE // 100
"""Even if no guess can be won, or all can, the guesses were only a sample."""
_USUAL_RESERVE = 10
"""Cards, by the time that the solver is asked."""


class Formula(NamedTuple):
    """The log odds of a win, as a sum. All are in hundredths."""

    start: int = 0
    by_search: int = 100
    by_solver: int = 0
    by_reserve: int = 0
    """The solver knows the reserve, so it flatters a position by more the longer that is."""

    def applied(self, rated: Outlook, solver_odds: int = 0, long_by: int = 0) -> Outlook:
        if rated.chance in (0, SURE):
            return rated
        total = (self.start + self.by_reserve * long_by) * SCALE
        total += self.by_search * log_odds_of(rated.chance) + self.by_solver * solver_odds
        return rated._replace(chance=chance_of(total // 100))


class Calibration(NamedTuple):
    first_pass: Formula = Formula()
    later: Formula = Formula()
    solved: Formula = Formula(0, 50, 50)
    """Where the solver has tried guesses at the unseen cards."""

    def corrected(self, rated: Outlook, view: View) -> Outlook:
        return (self.first_pass if view.pass_number == 1 else self.later).applied(rated)

    def with_solver(self, rated: Outlook, share_won: int, view: View) -> Outlook:
        solver_odds = log_odds_of(min(max(share_won, _DOUBT), SURE - _DOUBT))
        return self.solved.applied(rated, solver_odds, len(view.reserve) - _USUAL_RESERVE)


CALIBRATIONS = {
    "acme": Calibration(Formula(26, 100), Formula(7, 94), Formula(-20, 22, 63, -10)),
    "acme-classic": Calibration(Formula(-13, 99), Formula(4, 98), Formula(-15, 16, 83, -1)),
    "coyote": Calibration(Formula(-27, 118), Formula(5, 95), Formula(-16, 14, 86, -5)),
    "canfield": Calibration(Formula(38, 75), Formula(14, 69)),
}
"""By the name of the weights."""
