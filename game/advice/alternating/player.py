"""Hint for Canfield: look through the stock, make the safe moves, and search for the others.

Following it ends the game. No hint puts a card back, so only these could repeat for ever:

- Moves between columns. `model.steps` allows only those that cannot loop.
- Turns of the stock. Within a pass they settle into a round that repeats, and every point of the
  round is the same layout to the search. So it keeps to one card until that comes up.
"""

from game.advice.acme.calibration import Calibration
from game.advice.acme.layout import Step
from game.advice.acme.lookahead import Model, RatedLine, rating
from game.advice.acme.weighing import LineWeighing
from game.advice.alternating.features import features
from game.advice.alternating.model import settled, steps
from game.advice.search.guesses import guesses
from game.advice.search.network import Network
from game.advice.search.outlook import Outlook, mean_of
from game.advice.search.recent import Recent
from game.cards import UNSEEN
from game.rules import Rules
from game.table import DRAW, Move, View
from game.work import Work

_MODEL = Model(settled, steps, features, budget=40)
_GUESSES = 12
"""The network has only met stocks that were seen, so an unseen one is guessed at."""

recent_lines = Recent[list[RatedLine]](1)
"""The last search and its result, which is asked for again at each turn of the stock."""


class AlternatingWeighing(LineWeighing):
    def __init__(
        self, rules: Rules, network: Network, calibration: Calibration, view: View
    ) -> None:
        super().__init__(_MODEL, rules, network, view)
        self._calibration = calibration
        self._is_first_look = UNSEEN in view.stock

    def evident(self) -> Work[list[Move]]:
        yield
        if safe := self._rules.safe_move(self._view):
            return [safe]
        return [DRAW] if self._is_first_look else []

    def ranked(self) -> Work[list[Move]]:
        return list(dict.fromkeys(map(self._move_of, (yield from self._lines()))))

    def outlook(self, move: Move) -> Work[Outlook]:
        if not self._is_first_look:
            rated = (yield from self._line_after(move)).outlook
            return self._calibration.later.applied(rated)
        ratings = []
        for guess in guesses(self._view, _GUESSES):
            seen = View(self._view.with_piles(stock=guess.stock))
            after = seen if move == DRAW else View(self._rules.apply(seen, move))
            ratings.append(rating(_MODEL, self._network, *self._settled(after)))
            yield
        return self._calibration.first_pass.applied(mean_of(ratings))

    def is_idle(self, move: Move) -> bool:
        if move != DRAW:
            return super().is_idle(move)
        # A turn decides something only if it passes a card that will not come up again.
        return self._is_first_look or self._plays_after_a_turn() >= {s[:2] for s in self._steps}

    def _at(self, view: View) -> "AlternatingWeighing":
        return AlternatingWeighing(self._rules, self._network, self._calibration, view)

    def _find_lines(self) -> Work[list[RatedLine]]:
        layout, context = self._start
        return recent_lines.answer((layout, *context.order), super()._find_lines)

    def _find_line(self, move: Move) -> Work[RatedLine]:
        """After a turn, Hint goes on with the best of its lines that is still there."""
        if move == DRAW and self._steps:
            plays = self._plays_after_a_turn()
            for line in (yield from self._lines()):
                if line.steps[0][:2] in plays:
                    return line
        return (yield from super()._find_line(move))

    def _deserves_a_search(self, best: RatedLine) -> bool:
        """The whole stock is known, so a line that was looked into less would seem worse."""
        return True

    def _steps_after(self, move: Move) -> Work[list[Step]]:
        """A turn is told of as the way to a card of the stock, if any is wanted."""
        if self._is_first_look:
            return []
        if move != DRAW:
            return (yield from super()._steps_after(move))
        lines = (yield from self._lines()) if self._steps else []
        return next((line.steps for line in lines if self._move_of(line) == DRAW), [])

    def _plays_after_a_turn(self) -> set[tuple[int, int]]:
        return {step[:2] for step in steps(*self._after(DRAW))}
