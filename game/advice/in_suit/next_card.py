"""A closer look early in a game built in suit: try each card that could be turned up next.

The mean of many ratings errs less than one rating does.
"""

from collections.abc import Callable

from game.advice.acme.layout import Context, Layout, awaits_card, cards_home, is_won
from game.advice.acme.lookahead import RatedLine
from game.advice.in_suit.model import settled, steps
from game.advice.search.outlook import SCALE, WON, Outlook, ended_with, log_odds_of, mean_of
from game.work import Work

CLOSE = 2 * SCALE // 5
"""Only lines whose log odds are within this of the best get the closer look."""


class NextCard:
    def __init__(
        self, rate: Callable[[Layout, Context], Outlook], context: Context, unseen: list[int]
    ) -> None:
        self._rate, self._context, self._unseen = rate, context, unseen

    def reranked(self, lines: list[RatedLine]) -> Work[list[RatedLine]]:
        least = log_odds_of(lines[0].outlook.chance) - CLOSE
        close = [line for line in lines if log_odds_of(line.outlook.chance) > least]
        if len(close) < 2:
            return lines
        better = []
        for line in close:
            end = line.steps[-1][2]
            outlook = (yield from self._mean(end)) if awaits_card(end) else line.outlook
            better.append(RatedLine(outlook, line.steps))
        better.sort(key=lambda line: -line.outlook.worth)
        return better + [line for line in lines if line not in close]

    def _mean(self, layout: Layout) -> Work[Outlook]:
        outlooks = []
        for card in self._unseen:
            outlooks.append(self._best_after(*self._shown(layout, card)))
            yield
        return mean_of(outlooks)

    def _shown(self, layout: Layout, card: int) -> tuple[Layout, Context]:
        if layout.cursor <= layout.seen:
            return layout._replace(reserve_top=card), self._context
        order, slots = list(self._context.order), list(self._context.slots)
        order[layout.seen], slots[card] = card, layout.seen
        context = self._context._replace(order=order, slots=slots)
        return layout._replace(seen=layout.seen + 1), context

    def _best_after(self, shown: Layout, context: Context) -> Outlook:
        layout = settled(shown, context)
        if is_won(layout):
            return WON
        if awaits_card(layout) or len(choices := steps(layout, context)) == 1:
            return self._rate(layout, context)
        outlooks = [WON if is_won(end) else self._rate(end, context) for _, _, end in choices]
        stuck = ended_with(52 - cards_home(layout))
        return max(outlooks, key=lambda each: each.worth, default=stuck)
