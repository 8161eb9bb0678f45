"""Best-first search through the cards that have been seen, for the Acme family.

The most promising line is extended until it wins or turns up an unseen card. Where a line stops,
the network rates it.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.advice.acme.layout import Context, Layout, Step, awaits_card, cards_home, is_won
from game.advice.search.network import Network
from game.advice.search.outlook import CHANCE_FOR_A_CARD, SURE, WON, Outlook, ended_with
from game.work import Work

HOPELESS = SURE // 100
"""Below this chance, a long search is not worth the time."""
_BUDGET_IF_HOPELESS = 24


class Model(NamedTuple):
    settled: Callable[[Layout, Context], Layout]
    steps: Callable[[Layout, Context], list[Step]]
    features: Callable[[Layout, Context], list[int]]
    budget: int
    """The search stops once it has rated this many layouts."""


class RatedLine(NamedTuple):
    outlook: Outlook
    steps: list[Step]


class _Node:
    __slots__ = ("children", "hope", "is_open", "layout", "outlook", "worth")

    def __init__(self, layout: Layout, outlook: Outlook, is_open: bool) -> None:
        self.layout = layout
        self.children: list[tuple[Step, _Node]] = []
        self.rate(outlook, is_open)

    def rate(self, outlook: Outlook, is_open: bool) -> None:
        self.outlook, self.is_open = outlook, is_open
        self.worth = self.hope = outlook.worth
        if is_open:
            # A line that could go on gets the benefit of the doubt, most at even odds.
            doubt = outlook.chance * (SURE - outlook.chance) // SURE
            self.hope += doubt * 5 // 9 + CHANCE_FOR_A_CARD

    def back_up(self) -> bool:
        """Take over the best child's ratings, and tell whether that changed anything."""
        before = self.worth, self.hope
        _, best = _best_child(self)
        # The point that each step costs makes the shorter of two equal lines the better.
        self.outlook, self.worth = best.outlook, best.worth - 1
        self.hope = max([child.hope for _, child in self.children]) - 1
        return before != (self.worth, self.hope)


class Lookahead:
    def __init__(self, model: Model, network: Network, context: Context) -> None:
        self._model = model
        self._network = network
        self._context = context
        self._nodes: dict[Layout, _Node] = {}
        self._rated = 0

    def ranked_lines(self, layout: Layout) -> Work[list[RatedLine]]:
        """For each of several steps that can be taken, the best line that starts so. Best first."""
        root = yield from self._searched(layout)
        ranked = sorted(root.children, key=lambda pair: -pair[1].worth)
        return [RatedLine(node.outlook, [step, *_best_steps(node)]) for step, node in ranked]

    def best_line(self, layout: Layout) -> Work[RatedLine]:
        """From any settled layout. It has no steps if the game is over, or a card is awaited."""
        root = yield from self._searched(layout)
        return RatedLine(root.outlook, _best_steps(root))

    def _searched(self, layout: Layout) -> Work[_Node]:
        root, budget = self._node(layout), self._model.budget
        while self._rated < budget:
            path = [root]
            while path[-1].children:
                path.append(max(path[-1].children, key=lambda pair: pair[1].hope)[1])
            grows = path[-1].is_open
            if grows:
                yield from self._expand(path[-1])
            # Lines meet, so a node may have gone stale while another line to its child was taken.
            changes = [node.back_up() for node in reversed(path) if node.children]
            if root.outlook == WON or not (grows or any(changes)):
                break
            budget = _BUDGET_IF_HOPELESS if root.outlook.chance < HOPELESS else self._model.budget
            yield
        return root

    def _expand(self, node: _Node) -> Work[None]:
        node.is_open = False
        steps = self._model.steps(node.layout, self._context)
        if not steps:
            node.rate(ended_with(52 - cards_home(node.layout)), is_open=False)
        for step in steps:
            after = step[2]
            if after not in self._nodes:
                # A forced step changes nothing that the network did not allow for.
                self._nodes[after] = self._node(after, node.outlook if len(steps) == 1 else None)
                yield
            node.children.append((step, self._nodes[after]))

    def _node(self, layout: Layout, outlook: Outlook | None = None) -> _Node:
        if is_won(layout):
            return _Node(layout, WON, is_open=False)
        if outlook is None:
            self._rated += 1
            outlook = rating(self._model, self._network, layout, self._context)
        return _Node(layout, outlook, not awaits_card(layout))


def rating(model: Model, network: Network, layout: Layout, context: Context) -> Outlook:
    """The network's word alone."""
    return network.outlook(model.features(layout, context), 52 - cards_home(layout))


def _best_child(node: _Node) -> tuple[Step, _Node]:
    return max(node.children, key=lambda pair: pair[1].worth)


def _best_steps(node: _Node) -> list[Step]:
    line = []
    while node.children:
        step, node = _best_child(node)
        line.append(step)
    return line
