"""Merging an exported file into the record, so that no move or result of either is lost."""

from typing import Any, NamedTuple

from game.errors import InputError
from game.records.attempt import Attempt
from game.records.copies import combined, includes_line
from game.records.export_file import Part, read_file
from game.records.journal import Journal, Row
from game.records.record import Record
from game.records.results import Result
from game.records.saves import save_name
from game.records.storage import Entry


class Fork(NamedTuple):
    """A game that was played one way here and another way in the file."""

    here: Attempt
    in_file: Attempt


class Imported(NamedTuple):
    results: int
    games: list[Attempt]
    """Games in progress that are new here, or further on."""
    settings: bool
    forks: list[Fork]
    """These are left as they are here, until the player chooses."""
    progress: list[str]
    """The names, as in `Record.progress`, of what has gained something."""


class _News(NamedTuple):
    """What one part of a file changes."""

    results: list[Result]
    uncounted: list[Result]
    further: list[Attempt]
    more_help: list[Attempt]
    """No further on, but the file's copy has used more help."""
    ended: list[Attempt]
    """Games in progress here that were played on, and ended, on the other device."""
    forks: list[Fork]
    progress: dict[str, list[Row]]


def import_record(record: Record, data: bytes) -> Imported:
    """Merge all of a file; or none of it, with an InputError."""
    parts, settings = read_file(record, data)
    news = {part.rules.id: _news_in(record, part) for part in parts}
    before: dict[str, Entry | None] = {}
    if not all(_store(record, game, new, before) for game, new in news.items()):
        _put_back(record, before)
        raise InputError("This browser’s storage is blocked, or has no room for the file.")
    for new in news.values():
        for attempt in new.ended:
            record.saves.remove(attempt)
    return Imported(
        results=sum(len(new.results) + len(new.uncounted) for new in news.values()),
        games=[attempt for new in news.values() for attempt in new.further],
        settings=record.settings.merge(settings),
        forks=[fork for new in news.values() for fork in new.forks],
        progress=sorted({name for new in news.values() for name in new.progress}),
    )


def settle_fork(record: Record, fork: Fork, *, take_file: bool) -> None:
    # Another tab may have played on while the player was choosing.
    here = record.saves.find(fork.here.rules, fork.here.id) or fork.here
    chosen, other = (fork.in_file, here) if take_file else (here, fork.in_file)
    chosen.take_help_from(other)
    record.saves.save(chosen)


def _news_in(record: Record, part: Part) -> _News:
    rules = part.rules
    ledger, uncounted = record.ledgers[rules.id], record.uncounted[rules.id]
    progress = {
        name: rows
        for name, journal in record.progress(rules.id).items()
        if (rows := journal.news_in(part.progress[name]))
    }
    results, endings = ledger.news_in(part.results), uncounted.news_in(part.uncounted)
    news = _News(results, endings, [], [], [], [], progress)
    copies = _one_copy_of_each(part.in_progress)
    for copy in copies.values():
        if here := record.saves.find(rules, copy.id):
            _compare(here, copy, news)
        elif not _has_ended_here(record, part, copy):
            news.further.append(copy)
    by_id = {ending.id: ending for ending in results + endings}
    for attempt in record.saves.in_progress(rules) if by_id else ():
        ending = by_id.get(attempt.id)
        if ending and attempt.id not in copies and includes_line(ending, attempt.history.line):
            news.ended.append(attempt)
    return news


def _has_ended_here(record: Record, part: Part, copy: Attempt) -> bool:
    """Whether this device has won the game, or has played all the copy's moves and ended it."""
    for ledger, in_file in (
        (record.ledgers[part.rules.id], part.results),
        (record.uncounted[part.rules.id], part.uncounted),
    ):
        if ending := ledger.find(copy.id):
            # If the file has this ending too, its player knew of it and chose to play on.
            is_news = all((r.id, r.shortfall) != (ending.id, ending.shortfall) for r in in_file)
            if ending.won or (is_news and includes_line(ending, copy.history.moves)):
                return True
    return False


def _one_copy_of_each(attempts: list[Attempt]) -> dict[str, Attempt]:
    copies: dict[str, Attempt] = {}
    for attempt in attempts:
        if twin := copies.get(attempt.id):
            longer = max(twin, attempt, key=lambda copy: copy.history.move_count)
            attempt = combined(twin, attempt) or longer
        copies[attempt.id] = attempt
    return copies


def _compare(here: Attempt, copy: Attempt, news: _News) -> None:
    was = here.to_entry()
    both = combined(here, copy) if here.deal == copy.deal else None
    if both is None:
        news.forks.append(Fork(here, copy))
        return
    now = both.to_entry()
    if (now["steps"], now["cursor"]) != (was["steps"], was["cursor"]):
        news.further.append(both)
    elif now != was:
        news.more_help.append(both)


def _store(record: Record, game: str, news: _News, before: dict[str, Entry | None]) -> bool:
    """False if something does not fit. `before` is told what each entry was."""
    additions: list[tuple[Journal[Any], list[Any]]] = [
        (record.ledgers[game], news.results),
        (record.uncounted[game], news.uncounted),
        *((record.progress(game)[name], rows) for name, rows in news.progress.items()),
    ]
    for journal, rows in additions:
        names = journal.try_add(rows)
        before |= dict.fromkeys(names)
        if rows and not names:
            return False
    for attempt in news.further + news.more_help:
        name = save_name(attempt.rules, attempt.id)
        entry = record.storage.read(name)
        if not record.saves.try_import(attempt):
            return False
        before[name] = entry
    return True


def _put_back(record: Record, before: dict[str, Entry | None]) -> None:
    for name, entry in reversed(before.items()):
        if entry:
            record.storage.write(name, entry)
        else:
            record.storage.remove(name)
