"""The record as a file, to keep or to take to another device: writing one, and reading one."""

import json
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from game.cards import shuffled
from game.errors import InputError, quoted
from game.notation import parse_moves
from game.records.games.attempt import Attempt
from game.records.games.history import History
from game.records.practice.mistakes import Mistake
from game.records.record import Record
from game.records.statistics.results import Result
from game.records.store.batch import R, Row
from game.records.store.storage import FORMAT_VERSION, Entry
from game.records.transfer.json_outline import outlining
from game.rules import RULE_SETS, Rules
from game.work import Work

FORMAT_NAME = "upcard-record"
MOST_BYTES = 20 * 2**20
_NOT_A_RECORD = "This file is not an Upcard record. Choose one that Export made."

T = TypeVar("T")


class Part(NamedTuple):
    """What a file holds for one rule set."""

    rules: Rules
    results: list[Result]
    uncounted: list[Result]
    in_progress: list[Attempt]
    progress: dict[str, list[Row]]
    """By the names of `Record.progress`."""


def export_record(record: Record) -> str:
    games = {
        game: {
            "results": [result._asdict() for result in record.ledgers[game].results()],
            "uncounted": [result._asdict() for result in record.uncounted[game].results()],
            "in_progress": [attempt.to_entry() for attempt in record.saves.in_progress(rules)],
            **{
                name: [row._asdict() for row in journal.rows()]
                for name, journal in record.progress(game).items()
            },
        }
        for game, rules in RULE_SETS.items()
    }
    settings = record.settings.to_entry()
    content = {"format": FORMAT_NAME, "v": FORMAT_VERSION, "settings": settings, "games": games}
    return json.dumps(content) + "\n"


def refuse_oversize(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError("This file is over 20 MB, which is too large to be an Upcard record.")


def reading_file(record: Record, data: bytes) -> Work[tuple[list[Part], Entry]]:
    """The games and the settings, every value checked, or else an InputError."""
    content = yield from _parsing(data)
    if not isinstance(content, dict) or content.get("format") != FORMAT_NAME:
        raise InputError(_NOT_A_RECORD)
    version, games, settings = content.get("v"), content.get("games"), content.get("settings")
    if isinstance(version, int | float) and version > FORMAT_VERSION:
        raise InputError("This file is from a newer Upcard. Reload this page to update it.")
    if version != FORMAT_VERSION or not isinstance(games, dict):
        raise InputError("This file is damaged: its “v” is not a version, or “games” is missing.")
    parts = []
    for game, entry in games.items():
        parts.append((yield from _reading_part(record, game, entry)))
    return parts, settings if isinstance(settings, dict) else {}


def _parsing(data: bytes) -> Work[object]:
    refuse_oversize(len(data))
    if not data or data.isspace():
        raise InputError("This file is empty.")
    try:
        return (yield from outlining(data.decode(json.detect_encoding(data), "surrogatepass")))
    except json.JSONDecodeError as error:
        damaged = f"This file is cut off or damaged at line {error.lineno}: it is not valid JSON."
        raise InputError(damaged if FORMAT_NAME in error.doc else _NOT_A_RECORD) from None
    except (ValueError, RecursionError):
        raise InputError(_NOT_A_RECORD) from None


def _reading_part(record: Record, game: str, entry: object) -> Work[Part]:
    rules = RULE_SETS.get(game)
    if rules is None:
        raise InputError(f"This file has a game that this Upcard does not know: {quoted(game)}.")
    journals = record.progress(game)
    lists = entry if isinstance(entry, dict) else {}
    # An older file may lack these.
    lists = {name: [] for name in ("uncounted", *journals)} | lists

    def listed(field: str, noun: str, read: Callable[[Entry], T]) -> Work[list[T]]:
        rows = lists.get(field)
        if not isinstance(rows, list):
            raise InputError(f"This file is damaged: {rules.name} has no list of “{field}”.")
        items = []
        for number, row in enumerate(map(json.loads, rows), 1):
            yield
            try:
                items.append(read(row if isinstance(row, dict) else {}))
            except InputError as error:
                raise InputError(
                    f"This file is damaged at {noun} {number} of {rules.name}. {error}"
                ) from None
        return items

    results = yield from listed("results", "result", partial(_row, rules, Result))
    uncounted = yield from listed("uncounted", "uncounted ending", partial(_row, rules, Result))
    replayed = partial(Attempt.from_entry, record.system, rules)
    part = Part(rules, results, uncounted, (yield from listed("in_progress", "game", replayed)), {})
    for name, journal in journals.items():
        checked = partial(_row, rules, journal.row_type)
        part.progress[name] = yield from listed(name, f"“{name}” entry", checked)
    return part


def _row(rules: Rules, row_type: type[R], values: Entry) -> R:
    fields = row_type._fields  # type: ignore[attr-defined]  # A protocol cannot promise these.
    row = row_type.checked([values.get(field) for field in fields])
    if isinstance(row, Result):
        try:
            parse_moves(row.line)
        except InputError as error:
            raise InputError(f"“line” is not a list of moves. {error}") from None
    if isinstance(row, Mistake):
        played = parse_moves(row.played)
        if len(played) != 1:
            raise InputError("“played” is not one move.")
        History(rules, rules.deal(shuffled(row.deal)), [parse_moves(row.before), played])
    return row
