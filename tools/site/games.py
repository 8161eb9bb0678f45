"""What the scripts need to know of the rule sets, to draw their cards without Python."""

import json
from textwrap import dedent
from typing import Any

from game.rules import FAMILIES, RULE_SETS, Rules
from game.rules.piles import Places
from game.rules.rule_text import are_all_runs
from game.ui.table.layout import arrange, felt_of

DRAWN = {
    "columns": ("cards", "more_cards", "face_up", "refill", "face_down"),
    "stock": ("turn", "passes", "face_up"),
    "waste": ("cards", "takes"),
    "reserve": ("cards",),
    "cells": ("cards",),
    "foundations": ("start", "whole_suits"),
    "discard": ("takes",),
}
"""The fields of each kind of pile that bear on where cards can lie."""


def described_games() -> list[dict[str, Any]]:
    """For static/js/cards/games.js. Every host page downloads this, so it says nothing twice."""
    described = []
    for rules in RULE_SETS.values():
        facts = _facts(rules)
        if rules.id != rules.family:
            main = _facts(RULE_SETS[rules.family])
            facts = dict.fromkeys(main) | facts
            facts = {name: fact for name, fact in facts.items() if fact != main.get(name)}
            facts["family"] = rules.family
        described.append({"id": rules.id, "name": rules.name, **facts})
    return described


def _facts(rules: Rules) -> dict[str, Any]:
    table, wide = rules.table, arrange(rules, "wide")
    facts = _unusual(table, ("shuffle",))
    facts |= (
        {"suits": table.suits}
        if any(each.table.suits != "CDHS" for each in rules.relatives.named)
        else {}
    )
    for kind, fields in DRAWN.items():
        if pile := getattr(table, kind):
            facts[kind] = _unusual(pile, fields)
    if isinstance(table.columns, Places):
        facts["columns"]["picture"] = dedent(table.columns.picture).strip("\n")
    if are_all_runs(rules):
        facts["columns"]["runs"] = rules.tableau.build
    if table.cells:
        facts["cells"]["number"] = table.cells.number
    if rules.deals_on_columns and (odd := len(rules.start(1).stock) % len(rules.columns)):
        facts["stock"]["odd"] = odd
    depth = json.loads(felt_of(rules))["numbers"]["fixed-depth"]
    room = wide.across, wide.above + wide.below, depth, arrange(rules, "upright").across
    return facts | {"room": [float(f"{size:.3g}") for size in room]}


def _unusual(part: Any, fields: tuple[str, ...]) -> dict[str, Any]:
    """Any number of passes is written as 0."""
    values = {name: getattr(part, name) for name in fields if name in part._fields}
    return {
        name: list(value) if isinstance(value, range) else value or 0
        for name, value in values.items()
        if name not in part._field_defaults or value != part._field_defaults[name]
    }


def described_felts() -> dict[str, Any]:
    """For static/js/board/preview.js: each game's piles, and the two games in the bar."""
    first, second = (family.named[0] for family in FAMILIES[:2])
    felts: dict[str, dict[str, Any]] = {}
    for rules in RULE_SETS.values():
        pill = "first" if rules.family == first.id else "second"
        names = {"first": first.short_name, "second": second.short_name, pill: rules.short_name}
        felts[rules.id] = {"pill": pill, "names": names}
        felt = json.loads(felt_of(rules))
        del felt["game"]
        if felt != felts[rules.family].get("felt"):  # Most variants share their main game's.
            felts[rules.id]["felt"] = felt
    return felts
