"""Hint for the games built in suit: make the evident moves, and search for the others.

Following it ends the game. No hint puts a card back, so only moves between columns could repeat for
ever. They follow a shortest way to the most gaps that can be had. Every such move can be undone, so
that goal stays the same while it comes nearer.
"""

from functools import cached_property, partial

from game.advice.acme import lookahead
from game.advice.acme.calibration import Calibration
from game.advice.acme.lookahead import HOPELESS, Model, RatedLine
from game.advice.acme.translation import columns_of, first_move, unseen_codes
from game.advice.acme.weighing import LineWeighing
from game.advice.in_suit.features import features
from game.advice.in_suit.model import joined, settled, steps
from game.advice.in_suit.next_card import NextCard
from game.advice.in_suit.second_opinion import LATE, SecondOpinion, is_worthwhile
from game.advice.search.columns import gaps
from game.advice.search.network import Network
from game.advice.search.outlook import SURE, WON, Outlook
from game.advice.search.rearranging import fits_foundation, rearrangements
from game.cards import UNSEEN
from game.rules import Rules
from game.table import DRAW, TO_FOUNDATION, Move, View, is_all_seen
from game.work import Work

_MODEL = Model(settled, steps, features, budget=200)


class InSuitWeighing(LineWeighing):
    def __init__(
        self, rules: Rules, network: Network, calibration: Calibration, view: View
    ) -> None:
        super().__init__(_MODEL, rules, network, view)
        self._calibration = calibration

    @cached_property
    def _opinion(self) -> SecondOpinion:
        return SecondOpinion(self._rules, self._view)

    def evident(self) -> Work[list[Move]]:
        return self._moves_up() or (yield from self._joining())[:1]

    def ranked(self) -> Work[list[Move]]:
        if len(self._steps) == 1:
            return [first_move(self._view, self._steps[0])]
        outlooks = {self._move_of(line): line.outlook for line in (yield from self._lines())}
        best = next(iter(outlooks.values()))
        if best == WON or not is_worthwhile(self._view, best):
            return list(outlooks)
        return (yield from self._opinion.reranked(outlooks))

    def outlook(self, move: Move) -> Work[Outlook]:
        rated = (yield from self._line_after(move)).outlook
        # All moves are measured alike, so the best line decides whether the solver is asked.
        best = (yield from self._lines())[0].outlook if self._steps else rated
        if rated.chance in (0, SURE) or not is_worthwhile(self._view, best):
            return self._calibration.corrected(rated, self._view)
        share = yield from self._opinion.share_won(move)
        if is_all_seen(self._view) and share in (0, SURE):
            return rated._replace(chance=share)
        return self._calibration.with_solver(rated, share, self._view)

    def is_idle(self, move: Move) -> bool:
        """A turn on to an empty waste buries nothing."""
        return (move == DRAW and not self._view.waste) or super().is_idle(move)

    def _at(self, view: View) -> "InSuitWeighing":
        return InSuitWeighing(self._rules, self._network, self._calibration, view)

    def _find_lines(self) -> Work[list[RatedLine]]:
        lines, view = (yield from super()._find_lines()), self._view
        if view.stock.count(UNSEEN) < LATE or lines[0].outlook.chance <= HOPELESS:
            return lines
        rate = partial(lookahead.rating, _MODEL, self._network)
        return (yield from NextCard(rate, self._start[1], unseen_codes(view)).reranked(lines))

    def _deserves_a_search(self, best: RatedLine) -> bool:
        """On the first pass, the next unseen card soon ends every line."""
        return self._view.pass_number > 1 or super()._deserves_a_search(best)

    def _moves_up(self) -> list[Move]:
        view = self._view
        tops = [pile[-1] for pile in (view.reserve, *view.columns, view.waste) if pile]
        return [Move(card, TO_FOUNDATION) for card in tops if fits_foundation(view, card)]

    def _joining(self) -> Work[list[Move]]:
        """The moves that join all the columns that can be joined."""
        rules, view = self._rules, self._view
        if rules.spec.refills and view.reserve:
            return []
        columns = columns_of(view)
        while (fewer := joined(columns, rules.spec.runs_move)) != columns:
            columns = fewer
        if gaps(columns) > view.columns.count(()):
            for line, after in rearrangements(rules, view):
                if after.columns.count(()) == gaps(columns):
                    return line
                yield
        return []
