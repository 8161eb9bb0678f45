"""What the scripts need to know of the rule sets, to draw their cards without Python."""

import json
import tomllib
from pathlib import Path
from textwrap import dedent
from typing import Any

from game.lessons.wording import aim_of
from game.messages import as_sentence, translated_name
from game.rules import FAMILIES, OWNERS, RULE_SETS, Rules, offered_in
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
    owners_ids = {rules.id: {"alias": id} for id, rules in OWNERS.items()}
    for rules in RULE_SETS.values():
        facts, first = _facts(rules), offered_in(rules.relatives)[0]
        if rules is not first:
            main = _facts(first)
            facts = dict.fromkeys(main) | facts
            facts = {name: fact for name, fact in facts.items() if fact != main.get(name)}
            facts["family"] = first.id
        described.append(
            {"id": rules.id, "name": rules.title, **owners_ids.get(rules.id, {}), **facts}
        )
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
    mains = [offered_in(family)[0] for family in FAMILIES[:2]]
    felts: dict[str, dict[str, Any]] = {}
    for rules in RULE_SETS.values():
        pill = "first" if rules.family == mains[0].family else "second"
        pills = dict(zip(("first", "second"), (each.id for each in mains), strict=False))
        felts[rules.id] = {"pill": pill, "pills": pills | {pill: rules.id}}
        felt = json.loads(felt_of(rules))
        del felt["game"]
        # Most variants share their main game's.
        if felt != felts[offered_in(rules.relatives)[0].id].get("felt"):
            felts[rules.id]["felt"] = felt
    return felts


def greetings() -> dict[str, str]:
    """What a newcomer reads of each game while Python arrives."""
    return {
        id: translated_name(f"greeting.{rules.family}") or as_sentence(aim_of(rules))
        for id, rules in RULE_SETS.items()
    }


def samples(path: Path) -> dict[str, str]:
    return tomllib.loads(path.read_text("utf-8"))
