"""What a session reports after it has changed. Speech, animation and a host's page all listen."""

from typing import NamedTuple, TypeAlias

from game.table import Move, Slot, View


class Opened(NamedTuple):
    """The session was put on the table."""

    by_page: bool
    """The page has just loaded. The player did nothing."""


class Played(NamedTuple):
    before: View
    step: list[Move]
    by_hint: bool


class Revisited(NamedTuple):
    """A step was undone, or redone."""

    undone: bool


class Advanced(NamedTuple):
    """The picture moved along a line that was already played: a replay, or a long step."""


class Ended(NamedTuple):
    """The picture now shows a win or a dead end."""

    won: bool


class Refused(NamedTuple):
    slot: Slot


class Said(NamedTuple):
    """There is a new message, though it may have the same words as the last."""


Event: TypeAlias = Opened | Played | Revisited | Advanced | Ended | Refused | Said

POSITION_CHANGES = (Played, Revisited, Advanced)


def any_of(events: list[Event], *kinds: type[Event]) -> bool:
    return any(isinstance(event, kinds) for event in events)
