"""What the House rules dialog offers, and what it says of a choice."""

from collections.abc import Mapping
from typing import NamedTuple

from game.errors import InputError
from game.messages import worded
from game.rules import Rules, is_offered
from game.rules.house import common_values, option_name, value_in_words, written


class Field(NamedTuple):
    name: str
    label: str
    value: str
    choices: dict[str, str]
    """The words for each value, as a house rule writes it. A switch has none."""


class Outcome(NamedTuple):
    rules: Rules | None
    """None if they cannot be played."""
    words: str


def fields_of(rules: Rules) -> list[Field]:
    """The numbers come first, since those are what players most often change."""
    fields = []
    for name, value in rules.spec._asdict().items():
        values = common_values(rules.relatives.options[name], value)
        choices = {written(each): value_in_words(each) for each in values}
        fields.append(Field(name, option_name(name), written(value), choices))
    return sorted(fields, key=lambda field: not field.choices)


def outcome_of(rules: Rules, changes: Mapping[str, object]) -> Outcome:
    try:
        changed = rules.with_house_rules(changes)
    except InputError:
        return Outcome(None, worded("house.unplayable"))
    if not is_offered(changed):
        return Outcome(None, worded("house.not_offered", game=changed.title))
    if changed.is_named or changed.given_name:
        return Outcome(changed, worded("house.is_named", game=changed.title))
    return Outcome(changed, worded("house.is_own"))
