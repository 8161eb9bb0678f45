"""The record as a file, to keep or to take to another device: writing one, and reading one."""

import json
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from game.errors import InputError
from game.messages import worded
from game.notation import parse_moves
from game.records.games.attempt import Attempt
from game.records.games.history import History
from game.records.practice.mistakes import Mistake
from game.records.record import Record
from game.records.statistics.results import Result
from game.records.store.batch import R, Row
from game.records.store.storage import FORMAT_VERSION, Entry
from game.records.transfer.json_outline import outlining
from game.rules import Rules, known_rules
from game.work import Work

FORMAT_NAME = "upcard-record"
MOST_BYTES = 20 * 2**20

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
        for game, rules in {rules.id: rules for rules in record.rule_sets()}.items()
    }
    settings = record.settings.to_entry()
    content = {"format": FORMAT_NAME, "v": FORMAT_VERSION, "settings": settings, "games": games}
    return json.dumps(content) + "\n"


def refuse_oversize(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(worded("import.too_large"))


def reading_file(record: Record, data: bytes) -> Work[tuple[list[Part], Entry]]:
    """The games and the settings, every value checked, or else an InputError."""
    content = yield from _parsing(data)
    if not isinstance(content, dict) or content.get("format") != FORMAT_NAME:
        raise InputError(worded("import.not_a_record"))
    version, games, settings = content.get("v"), content.get("games"), content.get("settings")
    if isinstance(version, int | float) and version > FORMAT_VERSION:
        raise InputError(worded("import.newer"))
    if version != FORMAT_VERSION or not isinstance(games, dict):
        raise InputError(worded("import.no_games"))
    parts = []
    for game, entry in games.items():
        parts.append((yield from _reading_part(record, game, entry)))
    return parts, settings if isinstance(settings, dict) else {}


def _parsing(data: bytes) -> Work[object]:
    refuse_oversize(len(data))
    if not data or data.isspace():
        raise InputError(worded("import.empty"))
    try:
        return (yield from outlining(data.decode(json.detect_encoding(data), "surrogatepass")))
    except json.JSONDecodeError as error:
        damaged = worded("import.not_json", line=error.lineno)
        raise InputError(
            damaged if FORMAT_NAME in error.doc else worded("import.not_a_record")
        ) from None
    except (ValueError, RecursionError):
        raise InputError(worded("import.not_a_record")) from None


def _reading_part(record: Record, game: str, entry: object) -> Work[Part]:
    rules = known_rules(game)
    if rules is None:
        raise InputError(worded("import.unknown_game", game=game))
    journals = record.progress(rules.id)
    lists = entry if isinstance(entry, dict) else {}
    # An older file may lack these.
    lists = {name: [] for name in ("uncounted", *journals)} | lists

    def listed(field: str, kind: str, read: Callable[[Entry], T]) -> Work[list[T]]:
        rows = lists.get(field)
        if not isinstance(rows, list):
            raise InputError(worded("import.no_list", game=rules.title, field=field))
        items = []
        for number, row in enumerate(map(json.loads, rows), 1):
            yield
            try:
                items.append(read(row if isinstance(row, dict) else {}))
            except InputError as error:
                raise InputError(
                    worded(
                        f"import.damaged_{kind}",
                        field=field,
                        number=number,
                        game=rules.title,
                        error=error,
                    )
                ) from None
        return items

    results = yield from listed("results", "result", partial(_row, rules, Result))
    uncounted = yield from listed("uncounted", "ending", partial(_row, rules, Result))
    replayed = partial(Attempt.from_entry, record.system, rules)
    part = Part(rules, results, uncounted, (yield from listed("in_progress", "game", replayed)), {})
    for name, journal in journals.items():
        checked = partial(_row, rules, journal.row_type)
        part.progress[name] = yield from listed(name, "entry", checked)
    return part


def _row(rules: Rules, row_type: type[R], values: Entry) -> R:
    fields = row_type._fields  # type: ignore[attr-defined]  # A protocol cannot promise these.
    row = row_type.checked([values.get(field) for field in fields])
    if isinstance(row, Result):
        try:
            parse_moves(row.line)
        except InputError as error:
            raise InputError(f"{worded('import.not_moves', field='line')} {error}") from None
    if isinstance(row, Mistake):
        played = parse_moves(row.played)
        if len(played) != 1:
            raise InputError(worded("import.not_one_move"))
        History(rules, rules.start(row.deal), [parse_moves(row.before), played])
    return row
