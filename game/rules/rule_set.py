"""A rule set: a table with a name. Nothing outside this package decides what is legal."""

import re
from collections import namedtuple
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from game.errors import InputError
from game.messages import translated, worded
from game.rules import dead_ends, refusals, rule_text, safety
from game.rules.checking import check_table
from game.rules.house import (
    Value,
    check_value,
    format_house_rules,
    option_name,
    options_of,
    value_in_words,
)
from game.rules.moving import Mechanics
from game.rules.piles import Table
from game.table import Move, Position, Status, View, view_of

ID = re.compile("[a-z][a-z0-9]*(-[a-z0-9]+)*")


class Family:
    """The rule sets that one function lays out. They differ only in its arguments."""

    def __init__(self, name: str, table_for: Callable[..., Table]) -> None:
        if not callable(table_for):
            raise InputError("A Family needs a name, and then a function that returns a Table.")
        self.name = str(name)
        self.named: list[Rules] = []
        self.options = options_of(table_for)
        self.reopen: tuple[Any, ...] = ()
        """A function and its arguments, by which another process finds this family."""
        self._table_for = table_for
        defaults = [option.default for option in self.options.values()]
        self._defaults = namedtuple("Spec", self.options)(*defaults)
        self._by_spec: dict[Any, Rules] = {}

    def add(
        self,
        id: str,
        name: str,
        tagline: str = "",
        *,
        short_name: str = "",
        article: str = "",
        **house_rules: Value,
    ) -> None:
        """Name a rule set. The first is the family's main game."""
        if not (isinstance(id, str) and ID.fullmatch(id)):
            raise InputError(f"An id is small letters, digits and hyphens, not {id!r:.40}.")
        spec = self._changed(self._defaults, house_rules, str(name))
        if twin := self._by_spec.get(spec):
            raise InputError(f"{id} has the same rules as {twin.id}.")
        rules = self._make(id, str(name), spec)
        rules.tagline, rules.short_name = str(tagline), str(short_name or name)
        rules.article = article or rules.article
        self.named.append(rules)

    def with_house_rules(self, rules: "Rules", changes: Mapping[str, object]) -> "Rules":
        """Equal rules are one object, and have one id: the nearest named one, and what differs."""
        spec = self._changed(rules.spec, changes, rules.name)
        if spec in self._by_spec:
            return self._by_spec[spec]
        unnamed = self._make("", "", spec)
        unnamed.nearest = nearest = min(self.named, key=lambda it: len(unnamed.differences(it)))
        house = format_house_rules(unnamed.differences(nearest))
        unnamed.id = ",".join([nearest.id, *house])
        unnamed.name = f"{nearest.name} ({', '.join(house)})"
        unnamed.article = nearest.article
        return unnamed

    @property
    def title(self) -> str:
        return translated(f"family.{self.named[0].id}", self.name)

    def _changed(self, spec: Any, changes: Mapping[str, object], game: str) -> Any:
        for name, value in changes.items():
            if name not in self.options:
                raise InputError(
                    worded(
                        "house.unknown",
                        name=name,
                        game=game,
                        names=self.options,
                        count=len(self.options),
                    )
                )
            check_value(self.options[name], value)
        return spec._replace(**changes)

    def _make(self, id: str, name: str, spec: Any) -> "Rules":
        table = check_table(self._table_for(**spec._asdict()))
        return self._by_spec.setdefault(spec, Rules(self, id, name, spec, table))


class Rules(Mechanics):
    def __init__(self, relatives: Family, id: str, name: str, spec: Any, table: Table) -> None:
        super().__init__(table)
        self.relatives = relatives
        self.id = id
        """Stored games and links carry it, so it never changes."""
        self.name = name
        """For the command line and the library. A player reads its `title`."""
        self.nearest = self
        """The named rule set from which it differs least."""
        self.given_name = self.given_tagline = ""
        """By the site's owner."""
        self.spec = spec
        """The value of each house rule, as a named tuple."""
        main = relatives.named[0] if relatives.named else None
        self.family: str = main.id if main else id
        """The id of the main game of which this is a variant."""
        self.article: str = main.article if main else ""
        """If there is one, the page rules/ARTICLE.html is about this rule set."""
        self.tagline = ""
        """What sets it apart from its relatives."""
        self.short_name = name
        """For the bar, which has room for about nine letters."""
        self.lone_moves_matter = self.deals_on_columns
        """Whether carrying a whole column to a gap can change what happens."""

    def __repr__(self) -> str:
        return f"<Rules: {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _reopened, (self.relatives.reopen, self.spec._asdict())

    @cached_property
    def is_open(self) -> bool:
        """Whether every card is dealt face up."""
        return not any(self.start(1).hidden)

    @property
    def is_named(self) -> bool:
        """By its game's file. Otherwise it is house rules, even if the site's owner named them."""
        return self.nearest is self

    @property
    def title(self) -> str:
        if self.given_name or self.is_named:
            return self.given_name or translated(f"game.{self.id}", self.name)
        house = [
            worded("house.rule", option=option_name(name), value=value_in_words(value))
            for name, value in self.differences(self.nearest).items()
        ]
        return worded("house.title", game=self.nearest.title, rules=house)

    @property
    def short_title(self) -> str:
        if self.given_name or self.is_named:
            return self.given_name or translated(f"game_in_short.{self.id}", self.short_name)
        return f"{self.nearest.short_title}*"

    @property
    def subtitle(self) -> str:
        return self.given_tagline or translated(f"tagline.{self.id}", self.tagline)

    @property
    def article_name(self) -> str:
        """That of the rule set whose id the article has, or else the family's."""
        named = (each.title for each in self.relatives.named if each.id == self.article)
        return next(named, self.relatives.title)

    def differences(self, other: "Rules") -> dict[str, Value]:
        """The house rules that would turn a relative into this one."""
        theirs = other.spec._asdict()
        return {name: value for name, value in self.spec._asdict().items() if value != theirs[name]}

    def with_house_rules(self, changes: Mapping[str, object]) -> "Rules":
        return self.relatives.with_house_rules(self, changes)

    def status(self, position: Position) -> Status:
        if self.is_won(position):
            return "won"
        return "lost" if dead_ends.is_dead_end(self, position) else "playing"

    def safe_move(self, view: View) -> Move | None:
        return safety.safe_move(self, view)

    def refusal(self, position: Position, move: Move) -> str:
        return refusals.why_refused(self, view_of(position), move)

    def describe(self, position: Position, move: Move, form: str = "do") -> str:
        return rule_text.describe(self, position, move, form)

    def rule_lines(self) -> list[str]:
        """The rules in a few sentences."""
        return rule_text.rule_lines(self)


def _reopened(reopen: tuple[Any, ...], spec: Mapping[str, object]) -> Rules:
    find, *arguments = reopen
    rules: Rules = find(*arguments)
    return rules.with_house_rules(spec)
