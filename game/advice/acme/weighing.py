"""What the family's two fast players share: from a move to the best line that starts with it."""

from abc import abstractmethod
from functools import cached_property

from game.advice.acme.layout import TURN, Context, Layout, Step, awaits_card, is_won
from game.advice.acme.lookahead import Lookahead, Model, RatedLine
from game.advice.acme.translation import card_from, first_move, identity, layout_of
from game.advice.search.network import Network
from game.advice.search.outlook import WON
from game.advice.search.weighing import Weighing
from game.cards import UNSEEN
from game.rules import Rules
from game.table import DRAW, Move, View
from game.work import Work

_LONGEST_LINE = 250


class LineWeighing(Weighing):
    def __init__(self, model: Model, rules: Rules, network: Network, view: View) -> None:
        self._model, self._rules, self._network, self._view = model, rules, network, view
        self._ranked_lines: list[RatedLine] | None = None
        self._lines_after: dict[Move, RatedLine] = {}

    def is_idle(self, move: Move) -> bool:
        return identity(*self._after(move)) == identity(*self._start)

    def line(self, move: Move) -> Work[list[Move]]:
        """A step leaves out the evident moves that follow it, so those are asked for."""
        rules, view, steps = self._rules, self._view, list((yield from self._steps_after(move)))
        line: list[Move] = []
        is_evident = bool((yield from self.evident()))
        while rules.legal(view, move) and len(line) < _LONGEST_LINE:
            if steps and not is_evident and move.card == _card_of(view, steps[0]):
                del steps[0]
            line.append(move)
            view = View(rules.apply(view, move))
            if rules.is_won(view) or view.waste[-1:] == (UNSEEN,):
                break
            evident = yield from self._at(view).evident()
            is_evident = bool(evident)
            if not (following := evident[0] if evident else steps and first_move(view, steps[0])):
                break
            move = following
        return line

    @abstractmethod
    def _at(self, view: View) -> "LineWeighing":
        """The same player, for a later view."""

    def _steps_after(self, move: Move) -> Work[list[Step]]:
        return (yield from self._line_after(move)).steps

    @cached_property
    def _start(self) -> tuple[Layout, Context]:
        return self._settled(self._view)

    @cached_property
    def _steps(self) -> list[Step]:
        """The choices that follow the evident moves."""
        layout, context = self._start
        return [] if is_won(layout) or awaits_card(layout) else self._model.steps(layout, context)

    def _settled(self, view: View) -> tuple[Layout, Context]:
        layout, context = layout_of(self._rules, view)
        return self._model.settled(layout, context), context

    def _after(self, move: Move) -> tuple[Layout, Context]:
        """A card that the move turns up stays unseen."""
        return self._settled(View(self._rules.apply(self._view, move)))

    def _move_of(self, line: RatedLine) -> Move:
        return first_move(self._view, line.steps[0])

    def _lines(self) -> Work[list[RatedLine]]:
        """One for each choice, best first."""
        if self._ranked_lines is None:
            self._ranked_lines = yield from self._find_lines()
        return self._ranked_lines

    def _find_lines(self) -> Work[list[RatedLine]]:
        layout, context = self._start
        return Lookahead(self._model, self._network, context).ranked_lines(layout)

    def _line_after(self, move: Move) -> Work[RatedLine]:
        if move not in self._lines_after:
            self._lines_after[move] = yield from self._find_line(move)
        return self._lines_after[move]

    def _find_line(self, move: Move) -> Work[RatedLine]:
        layout, context = self._after(move)
        reached, own_context = identity(layout, context), self._start[1]
        lines = (yield from self._lines()) if self._steps else []
        if lines and reached == identity(*self._start):
            return lines[0]
        for line in lines:
            step = line.steps[0]
            if reached == identity(step[2], own_context):
                if line is lines[0]:
                    return line
                if steps := self._with_this_first(step, lines[0].steps):
                    return RatedLine(lines[0].outlook, steps)
                if not self._deserves_a_search(lines[0]):
                    return line
                further = yield from self._search(step[2], own_context)
                return RatedLine(further.outlook, [step, *further.steps])
        return (yield from self._search(layout, context))  # None of Hint's choices leads here.

    def _with_this_first(self, first: Step, line: list[Step]) -> list[Step]:
        """The line with one of its later steps brought forward, if it ends the same. Or empty.

        The search stops where a card turns up, so it cannot see that such a step is no loss.
        """
        steps, context = [first], self._start[1]
        rest = [step[:2] for step in line]
        if first[:2] not in rest:
            return []
        rest.remove(first[:2])
        for wanted in rest:
            choices = self._model.steps(steps[-1][2], context)
            steps += [step for step in choices if step[:2] == wanted][:1]
        return steps if steps[-1][2] == line[-1][2] else []

    def _deserves_a_search(self, best: RatedLine) -> bool:
        """Whether each other line does: the first search may have been cut short by a win."""
        return best.outlook == WON

    def _search(self, layout: Layout, context: Context) -> Work[RatedLine]:
        return Lookahead(self._model, self._network, context).best_line(layout)


def _card_of(view: View, step: Step) -> int:
    return DRAW.card if step[0] == TURN else card_from(view, step[0])
