"""The entries that long use leaves in storage."""

import random
import time
from datetime import timedelta

from game.deals import SECONDS_A_DAY, deal_of_day
from game.records.games.places import Place
from game.records.record import Record
from game.records.statistics.accuracies import Accuracy
from game.records.statistics.results import Result, in_order
from game.records.store.journal import MOST_SMALL_BATCHES
from game.records.store.storage import PREFIX, Storage, encoded
from game.records.system import System
from game.rules import RULE_SETS
from game.table import DRAW

Entries = dict[str, str]


def long_record(game: str, count: int, *, seed: int = 0) -> Entries:
    """What so many graded games leave. With 20,000, the next result has batches gathered."""
    stored: Entries = {}
    record, results = Record(Storage(stored), System()), _results(count, seed)
    ledger, accuracies = record.ledgers[game], record.accuracies[game]
    singles = MOST_SMALL_BATCHES - 1
    for rows in (results[:-singles], *([result] for result in results[-singles:])):
        ledger.try_add(rows)
        accuracies.try_add([Accuracy(row.id, row.left, row.moves, 80) for row in rows])
    ledger.figures()
    return stored


def released_record(game: str, count: int) -> Entries:
    """Release 1.0 kept all results in one batch, and no more summary than their figures."""
    name = f"results:{game}:0"
    stored = {PREFIX + name: encoded({"results": _results(count, seed=0)})}
    figures = Record(Storage(dict(stored)), System()).ledgers[game].figures()
    summary = encoded({"batches": [name], "figures": figures._asdict()})
    return stored | {f"{PREFIX}figures:{game}": summary}


def _results(count: int, seed: int) -> list[Result]:
    chance, first = random.Random(seed), int(time.time()) - 600 * (count + 1)
    game = Result("", 0, 0, 0, 0, 200_000, 90, 0, 0, 0, "any", "7H-f " * 90)
    return in_order(
        game._replace(
            id=chance.randbytes(6).hex(),
            deal=chance.randint(1, 9_999_999),
            started=started,
            ended=started + 300,
            left=chance.randint(0, 30),
        )
        for started in range(first, first + 600 * count, 600)
    )


def dailies_begun(game: str, count: int, system: System) -> Entries:
    """The daily deals up to today, each begun on its day. So the run of days is as long too."""
    stored: Entries = {}
    record = Record(Storage(stored), system)
    for days_ago in reversed(range(count)):
        deal = deal_of_day(system.today() - timedelta(days=days_ago))
        attempt = record.new_attempt(RULE_SETS[game], deal)
        for _ in range(20):
            attempt.history.play([DRAW])
        attempt.note_step(system.now() - days_ago * SECONDS_A_DAY, undone=False)
        record.saves.save(attempt)
    return stored


def untouched_table(game: str) -> Entries:
    stored: Entries = {}
    Record(Storage(stored), System()).places.keep(RULE_SETS[game], Place(deal=5))
    return stored


def just_ended(game: str) -> Entries:
    """What another tab writes as its game ends."""
    result = _results(1, seed=1)[0]._replace(ended=int(time.time()))
    return {f"{PREFIX}results:{game}:new": encoded({"results": [result]})}
