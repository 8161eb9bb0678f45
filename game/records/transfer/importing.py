"""Merging an exported file into the record, so that no move or result of either is lost."""

from typing import NamedTuple

from game.errors import InputError
from game.messages import worded
from game.records.games.attempt import Attempt
from game.records.games.saves import save_name
from game.records.record import Record
from game.records.statistics.results import Result
from game.records.store.batch import R
from game.records.store.journal import Journal
from game.records.store.storage import Entry
from game.records.transfer.copies import combined, includes_line
from game.records.transfer.export_file import Part, reading_file
from game.rules import Rules
from game.work import Work, completed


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


def import_record(record: Record, data: bytes) -> Imported:
    return completed(importing(record, data))


def importing(record: Record, data: bytes) -> Work[Imported]:
    """Merge all of a file; or none of it, with an InputError."""
    parts, settings = yield from reading_file(record, data)
    merge = _Merge(record)
    try:
        for part in parts:
            yield from merge.adding(part)
    except InputError:
        merge.take_back()
        raise
    for rules, ending in merge.endings_of_saved_games:
        yield
        attempt = record.saves.find(rules, ending.id)
        if attempt and attempt.in_progress and _is_ended_by(ending, attempt):
            record.saves.remove(attempt)
    has_settings = record.settings.merge(settings)
    return Imported(merge.results, merge.games, has_settings, merge.forks, sorted(merge.progress))


def settle_fork(record: Record, fork: Fork, *, take_file: bool) -> None:
    # Another tab may have played on while the player was choosing.
    here = record.saves.find(fork.here.rules, fork.here.id) or fork.here
    chosen, other = (fork.in_file, here) if take_file else (here, fork.in_file)
    chosen.take_help_from(other)
    record.saves.save(chosen)


class _Merge:
    """What a file has added so far. Play may go on between any two steps of it."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._new_batches: list[str] = []
        self._replaced: list[tuple[str, Entry | None, str | None]] = []
        """For each save that was written: its name, what it was, and its new text."""
        self.results = 0
        self.games: list[Attempt] = []
        self.forks: list[Fork] = []
        self.progress: set[str] = set()
        self.endings_of_saved_games: list[tuple[Rules, Result]] = []
        """Games here that may have been played on, and ended, on the other device."""

    def adding(self, part: Part) -> Work[None]:
        record, rules = self._record, part.rules
        copies = _one_copy_of_each(part.in_progress)
        ended_here = set()
        for copy in copies.values():  # Before the file's results join those that are here.
            yield
            if _has_ended_here(record, part, copy):
                ended_here.add(copy.id)
        only_here = record.saves.ids(rules) - copies.keys()
        for ledger, endings in (
            (record.ledgers[rules.id], part.results),
            (record.uncounted[rules.id], part.uncounted),
        ):
            news = yield from self._adding_rows(ledger, endings)
            self.results += len(news)
            self.endings_of_saved_games += [(rules, it) for it in news if it.id in only_here]
        for name, journal in record.progress(rules.id).items():
            if (yield from self._adding_rows(journal, part.progress[name])):
                self.progress.add(name)
        for copy in copies.values():
            yield
            if here := record.saves.find(rules, copy.id):
                self._combine(here, copy)
            elif copy.id not in ended_here:
                self._save(copy)
                self.games.append(copy)

    def _adding_rows(self, journal: Journal[R], rows: list[R]) -> Work[list[R]]:
        news = yield from journal.finding_news(rows)
        names = yield from journal.adding(news)
        if news and not names:
            raise InputError(worded("import.no_room"))
        self._new_batches += names
        return news

    def _combine(self, here: Attempt, copy: Attempt) -> None:
        was = here.to_entry()
        both = combined(here, copy) if here.deal == copy.deal else None
        if both is None:
            self.forks.append(Fork(here, copy))
            return
        now = both.to_entry()
        if now != was:  # It may be no further on, and only have used more help.
            self._save(both)
        if (now["steps"], now["cursor"]) != (was["steps"], was["cursor"]):
            self.games.append(both)

    def _save(self, attempt: Attempt) -> None:
        storage, name = self._record.storage, save_name(attempt.rules, attempt.id)
        before = storage.read(name)
        if not self._record.saves.try_import(attempt):
            raise InputError(worded("import.no_room"))
        self._replaced.append((name, before, storage.text(name)))

    def take_back(self) -> None:
        storage = self._record.storage
        for name in self._new_batches:
            storage.remove(name)
        for name, before, text in reversed(self._replaced):
            if storage.text(name) != text:  # It has been played on since.
                continue
            if before:
                storage.write(name, before)
            else:
                storage.remove(name)


def _is_ended_by(ending: Result, attempt: Attempt) -> bool:
    """Not if the player reached that very ending here, and then went back."""
    history = attempt.history
    is_undone = attempt.undos > ending.undos and history.move_count < ending.moves
    was_reached = ending.moves <= len(history.line)
    return includes_line(ending, history.line) and not (is_undone and was_reached)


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
