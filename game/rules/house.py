"""House rules: the arguments of a game's function, and the one id that any set of them has."""

import re
from collections.abc import Callable, Iterable, Mapping
from inspect import Parameter, signature
from typing import Literal, TypeAlias, get_args, get_origin

from game.errors import InputError
from game.messages import in_figures, translated_name, worded
from game.rules.checking import MOST_CELLS

Value: TypeAlias = bool | int | None

_MOST = 999_999_999
_RANGES = {"turn": range(1, 35), "cells": range(MOST_CELLS + 1), "passes": range(1, _MOST + 1)}
"""These names mean the same in every game."""
_COMMON = {"turn": range(1, 5), "cells": range(MOST_CELLS + 1), "passes": range(1, 6)}
_WORDS = {"none": None, "unlimited": None, "true": True, "yes": True, "false": False, "no": False}


def options_of(function: Callable[..., object]) -> Mapping[str, Parameter]:
    options = signature(function).parameters
    for name, option in options.items():
        if not isinstance(option.default, int) and (name, option.default) != ("passes", None):
            raise InputError(f"The house rule {name} needs True, False or a number as its default.")
    return options


def check_value(option: Parameter, value: object) -> None:
    name = option.name
    allowed = _RANGES.get(name, range(_MOST + 1))
    is_number = type(value) is int  # True is an int too, but it counts nothing.
    if isinstance(option.default, bool):
        is_good, wanted = isinstance(value, bool), worded("house.yes_or_no")
    elif get_origin(option.annotation) is Literal:
        choices = get_args(option.annotation)
        is_good = is_number and value in choices
        wanted = worded("house.choices", choices=map(str, choices))
    elif name == "passes":
        is_good = value is None or (is_number and value in allowed)
        wanted = worded("house.number_or_none")
    else:
        is_good = is_number and value in allowed
        wanted = worded("house.number", least=allowed[0], most=allowed[-1])
    if not is_good:
        given = worded("house.text", text=value) if isinstance(value, str) else repr(value)
        raise InputError(worded("house.bad_value", name=name, wanted=wanted, given=given))


def common_values(option: Parameter, chosen: Value) -> list[Value]:
    """Those that a list offers, with the one that is chosen. A switch has none."""
    if isinstance(option.default, bool):
        return []
    usual = _COMMON.get(option.name, range(2 * (option.default or 0) + 5))
    numbers = get_args(option.annotation) if get_origin(option.annotation) is Literal else usual
    values: list[Value] = [*sorted({*numbers, *filter(None, (option.default, chosen))})]
    return [*values, None] if option.name == "passes" else values


def option_name(name: str) -> str:
    return translated_name(f"option.{name}") or name.replace("_", " ").capitalize()


def value_in_words(value: Value) -> str:
    if isinstance(value, bool):
        return worded("house.yes" if value else "house.no")
    return worded("house.unlimited") if value is None else in_figures(value)


def written(value: object) -> str:
    """As in an id."""
    return str(value).lower()


def parse_house_rules(texts: Iterable[str]) -> dict[str, object]:
    """From texts such as `passes=3`. A value that is not understood stays text, to be refused."""
    changes: dict[str, object] = {}
    for text in texts:
        name, equals, word = (part.strip().lower() for part in text.partition("="))
        if not (name and equals and word):
            raise InputError(worded("house.not_a_rule", text=text))
        name = name.replace("-", "_")
        value = int(word) if re.fullmatch("-?[0-9]{1,9}", word) else _WORDS.get(word, word)
        if changes.setdefault(name, value) != value:
            raise InputError(worded("house.given_twice", name=name))
    return changes


def format_house_rules(changes: Mapping[str, object]) -> list[str]:
    return [f"{name}={written(value)}" for name, value in changes.items()]


def split_id(text: str) -> tuple[str, dict[str, object]]:
    """The named rule set and the house rules of `acme,passes=3`, or of `Acme (passes = 3)`."""
    tidied = re.sub(r" ?= ?", "=", " ".join(text.lower().split()))
    words = re.findall(r"[^\s,()]+", tidied)
    first_rule = next((at for at, word in enumerate(words) if "=" in word), len(words))
    return "-".join(words[:first_rule]).replace("_", "-"), parse_house_rules(words[first_rule:])
