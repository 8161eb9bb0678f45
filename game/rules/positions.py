"""The notation for a position that is set up by hand, as in `7H / KH 3D / 2C / -; stock 4S ...`.

static/js/cards/notation.js reads it too.
"""

import re
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from game.cards import ACE, CODES, RANK_LETTERS, UNSEEN, Card, card_of, rank, shuffled, suit
from game.errors import InputError
from game.messages import worded
from game.notation import is_dash, parse_cards, refuse_repeats, split_words, visible
from game.rules.dealing import always_hidden
from game.rules.rule_set import Rules
from game.rules.rule_text import are_all_runs
from game.table import Pile, Position, without

UNNAMED = "??"
"""A face-down card that the writer does not name."""

_SINGLE_PILES = ("stock", "waste", "reserve")
_SPARE_CARDS_DEAL = 1
"""Unnamed cards are drawn in this deal's order. Published exercises rely on that."""


class _Written(NamedTuple):
    card: Card
    is_face_down: bool = False


def part_names(rules: Rules) -> list[str]:
    """What may follow the columns."""
    foundations = rules.table.foundations
    others = {
        "cells": rules.cells,
        "foundations": foundations,
        "pass": rules.table.waste,
        "base": foundations and foundations.start == "dealt card",
    }
    singles = [name for name in _SINGLE_PILES if name in rules.piles]
    return singles + [name for name, is_there in others.items() if is_there]


def format_position(rules: Rules, position: Position) -> str:
    """A view's unseen cards are written as `??`."""
    usual = always_hidden(rules.table, position)

    def written(name: str) -> str:
        index = position.shape.index[name]
        bits = position.hidden[index] & ~usual[index]
        cards = [
            _Written(card, card != UNSEEN and bool(bits >> depth & 1))
            for depth, card in enumerate(position.stacks[index])
        ]
        return _codes(cards[::-1] if name == "stock" else cards)

    cells = " ".join(written(name) or "-" for name in rules.cells)
    parts = {name: written(name) for name in _SINGLE_PILES if name in rules.piles} | {
        "cells": cells.rstrip("- "),
        "foundations": " ".join(CODES[pile[-1]] for pile in position.foundations if pile),
        "pass": str(position.pass_number) if position.pass_number > 1 else "",
        "base": RANK_LETTERS[position.base - 1],
    }
    columns = " / ".join(written(name) or "-" for name in rules.columns)
    given = [f"{label} {parts[label]}" for label in part_names(rules) if parts[label]]
    return "; ".join([columns, *given])


def _codes(cards: list[_Written]) -> str:
    groups = []
    for is_face_down, group in groupby(cards, key=lambda each: each.is_face_down):
        codes = " ".join(UNNAMED if card == UNSEEN else CODES[card] for card, _ in group)
        groups.append(f"[{codes}]" if is_face_down else codes)
    return " ".join(groups)


def parse_position(rules: Rules, text: str) -> Position:
    """Each `??` becomes a card that is nowhere else: the same one every time."""
    columns, parts = _split(rules, text)
    base = _base(parts.get("base", "a"))
    # Unnamed cards are filled in in this order, and the stock is written with its top card first.
    piles = dict(zip(rules.columns, map(_written_pile, columns), strict=True))
    piles |= {name: _written_pile(parts[name]) for name in _SINGLE_PILES if name in parts}
    piles |= _cells(rules, parts.get("cells", ""))
    piles |= _foundations(rules, base, parts.get("foundations", ""))
    _refuse_unnamed_runs(rules, piles)
    spare = _spare_cards(rules, [card for card, _ in chain(*piles.values())])

    stacks, hidden = dict.fromkeys(rules.piles, Pile()), dict.fromkeys(rules.piles, 0)
    for name, pile in piles.items():
        named = [(next(spare) if card == UNSEEN else card, is_down) for card, is_down in pile]
        for depth, (card, is_down) in enumerate(named[::-1] if name == "stock" else named):
            stacks[name] += (card,)
            hidden[name] |= is_down << depth
    pass_number = _pass_number(rules, parts.get("pass", "1"))
    position = Position(rules.shape, tuple(stacks.values()), (), pass_number, base)
    usual = always_hidden(rules.table, position)
    position = position._replace(hidden=tuple(map(int.__or__, hidden.values(), usual)))
    position = rules.turned_up(_with_the_rest(rules, position))
    for breach in _breaches(rules, position):
        raise InputError(breach)
    return position


def _split(rules: Rules, text: str) -> tuple[list[str], dict[str, str]]:
    """The text of each column, and that of each other part by its label."""
    pieces = visible(text).replace(":", " ").split(";")
    first, *others = [piece for piece in pieces if split_words(piece)] or [""]
    columns = ["" if is_dash(part) else part for part in first.split("/")]
    if len(columns) != len(rules.columns):
        raise InputError(
            worded(
                "position.columns", game=rules.title, wanted=len(rules.columns), given=len(columns)
            )
        )
    parts = {}
    for label, *words in (split_words(piece.lower()) for piece in others):
        if label not in (names := part_names(rules)):
            raise InputError(worded("position.no_part", game=rules.title, label=label, parts=names))
        if label in parts:
            raise InputError(worded("position.part_twice", label=label))
        parts[label] = " ".join(words)
    return columns, parts


def _written_pile(text: str) -> list[_Written]:
    """Named cards are face down between brackets."""
    return [
        _Written(UNSEEN, True)
        if word in ("?", UNNAMED)
        else _Written(parse_cards(word)[0], index % 2 == 1)
        for index, piece in enumerate(re.split(r"\[([^][]*)\]", text))
        for word in split_words(piece)
    ]


def _cells(rules: Rules, text: str) -> dict[str, list[_Written]]:
    cells = [[] if is_dash(word) else _written_pile(word) for word in split_words(text)]
    if len(cells) > len(rules.cells):
        raise InputError(worded("position.cells", game=rules.title, count=len(rules.cells)))
    return dict(zip(rules.cells, cells, strict=False))


def _foundations(rules: Rules, base: int, text: str) -> dict[str, list[_Written]]:
    rule, tops = rules.table.foundations, {}
    for top, _ in _written_pile(text):
        if top == UNSEEN:
            raise InputError(worded("position.unnamed_foundation"))
        free = [name for name in rules.foundations if name[1] == CODES[top][1] and name not in tops]
        if not free:
            raise InputError(worded("position.foundations"))
        if rule and rule.whole_suits and rank(top) != 13:
            raise InputError(worded("position.whole_suits", game=rules.title))
        tops[free[0]] = top
    for name in rules.foundations if rule and rule.start == "aces" else ():
        tops.setdefault(name, CODES.index(f"A{name[1]}"))
    return {
        name: [_Written(card_of(base + n, suit(top))) for n in range((rank(top) - base) % 13 + 1)]
        for name, top in tops.items()
    }


def _base(text: str) -> int:
    letter = text.upper().replace("10", "T")
    if len(letter) != 1 or letter not in RANK_LETTERS:
        raise InputError(worded("position.base", text=letter))
    return RANK_LETTERS.index(letter) + 1


def _pass_number(rules: Rules, text: str) -> int:
    number = int(text) if re.fullmatch("[0-9]{1,9}", text) else 0
    if not 1 <= number <= (rules.passes or number):
        raise InputError(worded("position.pass", text=text, count=rules.passes or 0))
    return number


def _refuse_unnamed_runs(rules: Rules, piles: dict[str, list[_Written]]) -> None:
    for pile in map(piles.__getitem__, rules.columns):
        has_face_down = len(pile) > 1 and any(each.is_face_down for each in pile)
        if has_face_down and are_all_runs(rules) and rules.tableau.face_up is None:
            raise InputError(worded("position.unnamed_run", game=rules.title))


def _spare_cards(rules: Rules, written: list[Card]) -> Iterator[Card]:
    """One for each `??`."""
    named = [card for card in written if card != UNSEEN]
    refuse_repeats(named, rules.shape.pack)
    spare = without(shuffled(_SPARE_CARDS_DEAL, rules.shape.pack), named)
    count = written.count(UNSEEN)
    if count > len(spare):
        raise InputError(worded("position.too_many_unnamed", unnamed=count, spare=len(spare)))
    # Any card that cannot have left the game takes the place of one of the last that can.
    chosen = spare[:count]
    missing = [card for card in spare[count:] if _never_leaves(rules, card)]
    places = [place for place, card in enumerate(chosen) if not _never_leaves(rules, card)]
    for place, card in zip(reversed(places), missing, strict=False):
        chosen[place] = card
    return iter(chosen)


def _never_leaves(rules: Rules, card: Card) -> bool:
    return rules.discards == "lower of a suit" and rank(card) == ACE


def _with_the_rest(rules: Rules, position: Position) -> Position:
    """Cards that are not named count as discarded where they can, so that the score is right."""
    rest = without(rules.shape.pack, position.cards())
    if not rules.discards:
        return position._replace(left_out=tuple(rest))
    gone = tuple(card for card in rest if not _never_leaves(rules, card))
    return position.with_piles(discard=gone)._replace(left_out=tuple(without(rest, gone)))


def _breaches(rules: Rules, position: Position) -> Iterator[str]:
    """What could not have come about by the rules."""
    size, width = len(position.stock), len(rules.columns)
    if rules.deals_on_columns and size % width not in (0, len(rules.start(1).stock) % width):
        yield worded("position.stock_size", width=width, size=size)
    for column, hidden in zip(position.columns, position.hidden[rules.shape.columns], strict=True):
        if rules.covers and len(column) > 1:
            yield worded("position.one_in_a_place", game=rules.title)
        for under, over in pairwise(column[hidden.bit_length() :] if are_all_runs(rules) else ()):
            if not rules.builds(position, over, under):
                yield worded(
                    "position.not_built", game=rules.title, over=CODES[over], under=CODES[under]
                )
    if rules.tableau.refill and position.reserve and not all(position.columns):
        yield worded("position.gap_beside_reserve", game=rules.title)
