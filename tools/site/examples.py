"""The positions of the articles' examples and exercises, which all come from real games."""

import tomllib
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from game.messages import FORMATS, card_name
from game.notation import parse_commented_moves, parse_moves
from game.records.games.history import History
from game.rules import RULE_SETS, Rules
from game.rules.positions import format_position, parse_position
from game.table import TO_FOUNDATION, Move, Pile, Position


class Step(NamedTuple):
    moves: str
    comment: str


class Example(NamedTuple):
    rules: Rules
    deal: int
    position: str
    out_of_sight: str
    """The cards that the player of that game would have seen, but a reader cannot."""
    base: str = ""
    """A sentence on the base rank, if the deal chose it."""
    is_whole: bool = True
    """Otherwise most of the stock has been put aside, as in a puzzle."""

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
                yield f"Play {len(run)} cards to the foundations."
            else:
                yield from (f"{self.rules.describe(*pair)}." for pair in run)


def read_examples(path: Path) -> dict[str, dict[str, Example]]:
    """By rule set, and then by name."""
    return {
        game: {key: _example(game, **source) for key, source in sources.items()}
        for game, sources in tomllib.loads(path.read_text("utf-8")).items()
    }


def _example(game: str, deal: int, after: str = "", position: str = "") -> Example:
    rules = RULE_SETS[game]
    played = History(rules, rules.start(deal), [parse_moves(after)] if after else []).position
    table = parse_position(rules, position) if position else played
    sentences = [
        _listed("Still in the stock", table.stock),
        _listed(
            "Out of sight in the waste, going down",
            () if rules.waste_takes else table.waste[: -rules.waste_shown],
        ),
    ]
    out_of_sight = " ".join(filter(None, sentences))
    has_base = rules.table.foundations and rules.table.foundations.start == "dealt card"
    base = f"The base rank is {FORMATS['rank'](table.base)}." if has_base else ""
    is_whole = not (position and rules.table.stock)
    return Example(rules, deal, format_position(rules, table), out_of_sight, base, is_whole)


def _listed(label: str, pile: Pile) -> str:
    return f"{label}: {', '.join(card_name(card) for card in reversed(pile))}." if pile else ""
