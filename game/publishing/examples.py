"""The positions of the articles' examples and exercises, which all come from real games."""

import tomllib
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from game.messages import as_sentence, card_name, worded
from game.notation import parse_commented_moves, parse_moves
from game.records.games.history import History
from game.rules import NAMED, Rules
from game.rules.positions import format_position, parse_position
from game.table import TO_FOUNDATION, Move, Pile, Position


class Step(NamedTuple):
    moves: str
    comment: str


class Example(NamedTuple):
    rules: Rules
    deal: int
    position: str
    is_whole: bool = True
    """Otherwise most of the stock has been put aside, as in a puzzle."""

    @property
    def out_of_sight(self) -> str:
        """The cards that the player of that game would have seen, but a reader cannot."""
        rules, table = self.rules, parse_position(self.rules, self.position)
        waste = () if rules.waste_takes else table.waste[: -rules.waste_shown]
        said = [worded("article.in_stock", cards=_top_first(table.stock))] if table.stock else []
        said += [worded("article.in_waste", cards=_top_first(waste))] if waste else []
        return " ".join(said)

    @property
    def base(self) -> str:
        """A sentence on the base rank, if the deal chose it."""
        foundations = self.rules.table.foundations
        if not (foundations and foundations.start == "dealt card"):
            return ""
        return worded("article.base", base=parse_position(self.rules, self.position).base)

    def in_words(self, moves: str) -> list[Step]:
        """For paper, where no board steps through them. Each step ends at a comment."""
        line, comments = parse_commented_moves(moves)
        positions = History(self.rules, parse_position(self.rules, self.position), [line]).positions
        played = list(zip(positions, line, strict=False))
        ends = sorted({*comments, len(line)})
        return [
            Step(" ".join(self._sentences(played[start:end])), comments.get(end, ""))
            for start, end in pairwise([0, *ends])
        ]

    def _sentences(self, played: list[tuple[Position, Move]]) -> Iterator[str]:
        for goes_home, group in groupby(played, key=lambda pair: pair[1].to == TO_FOUNDATION):
            run = list(group)
            if goes_home and len(run) > 2:
                yield worded("article.play_up", count=len(run))
            else:
                yield from (as_sentence(self.rules.describe(*pair)) for pair in run)


def read_examples(path: Path) -> dict[str, dict[str, Example]]:
    """By rule set, and then by name."""
    return {
        game: {key: _example(game, **source) for key, source in sources.items()}
        for game, sources in tomllib.loads(path.read_text("utf-8")).items()
    }


def _example(game: str, deal: int, after: str = "", position: str = "") -> Example:
    rules = NAMED[game]
    played = History(rules, rules.start(deal), [parse_moves(after)] if after else []).position
    table = parse_position(rules, position) if position else played
    is_whole = not (position and rules.table.stock)
    return Example(rules, deal, format_position(rules, table), is_whole)


def _top_first(pile: Pile) -> list[str]:
    return [card_name(card) for card in reversed(pile)]
