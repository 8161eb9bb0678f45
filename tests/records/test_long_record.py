"""A long record costs no more to use than a short one. These count the rows that are read."""

import json
import random
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.records.games.attempt import Attempt
from game.records.record import Record
from game.records.statistics.accuracies import Accuracy
from game.records.statistics.ledger import MOST_READ_AT_ONCE
from game.records.statistics.results import REPLAYS_KEPT, Figures, Result
from game.records.store.journal import LARGE_BATCH, MOST_SMALL_BATCHES
from game.records.store.storage import Storage, encoded
from game.records.transfer.importing import import_record, importing
from game.records.transfer.json_outline import outlining
from game.rules import RULE_SETS
from game.work import completed
from tests.helpers import Device, exported, give_up, make, result
from tools.bench.sample_records import dailies_begun, long_record, released_record

ACME = RULE_SETS["acme"]
LONG = 3_000


@pytest.fixture
def calls(monkeypatch):
    def counting(owner, name):
        made, real = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: made.append(given) or real(*given))
        return made

    return counting


class Page:
    """A record whose long work waits until it is asked for, as it does in a browser."""

    def __init__(self, device):
        self.chores = []
        self.record = Record(Storage(device.store), device.time.system, self.chores.append)
        self.ledger = self.record.ledgers["acme"]

    def rest(self):
        while self.chores:
            completed(self.chores.pop(0))
            self.ledger.figures()


def most_in_a_step(work, made):
    most = 0
    for _ in work:
        most = max(most, len(made))
        made.clear()
    return max(most, len(made))


def plain_figures(results):
    wins = [one for one in results if one.won]
    runs = [len(run) for run in "".join("w" if one.won else " " for one in results).split(" ")]
    return Figures(
        len(results),
        len(wins),
        runs[-1],
        max(runs),
        min((win.ms for win in wins), default=None),
        sum(not win.undos for win in wins),
        sum(one.kind == "any" for one in results),
        sum(win.kind == "any" for win in wins),
    )


def test_start_up_reads_no_result_and_only_the_recent_ones_follow(calls):
    page = Page(Device(stored=long_record("acme", LONG)))
    results, accuracies = calls(Result, "checked"), calls(Accuracy, "checked")
    assert (page.ledger.figures().played, results) == (LONG, [])
    page.rest()
    assert REPLAYS_KEPT <= len(results) < REPLAYS_KEPT + 10
    results.clear()
    recent = page.ledger.recent()
    assert page.record.accuracies["acme"].of(recent) == [80] * REPLAYS_KEPT
    assert (len(accuracies), results) == (REPLAYS_KEPT, [])
    assert recent == page.ledger.results()[-REPLAYS_KEPT:]


def test_new_results_here_and_in_another_tab_are_counted_without_reading_the_old_ones(calls):
    device = Device(stored=long_record("acme", LONG))
    here, there = Page(device), Page(device)
    read = calls(Result, "checked")
    for number, page in enumerate((here, there, here), 1):
        page.ledger.add(result(number, left=0))
        for each in (here, there):
            assert each.ledger.figures().played == LONG + number
    assert len(read) < 2 * (REPLAYS_KEPT + 20)
    here.rest()
    assert len(here.record.storage.names("results:")) < MOST_SMALL_BATCHES // 2
    later = Page(device)
    assert (len(later.ledger.recent()), later.chores) == (REPLAYS_KEPT, [])
    assert later.ledger.figures() == plain_figures(later.ledger.results())


def test_a_record_of_version_1_0_is_usable_at_once_and_is_summed_up_in_small_steps(calls):
    device = Device(stored=released_record("acme", LONG))
    page, read = Page(device), calls(Result, "checked")
    assert (page.ledger.figures().played, read) == (LONG, [])
    assert page.ledger.add(result(1))
    assert (page.ledger.recent()[-1].id, page.ledger.is_up_to_date()) == (result(1).id, False)
    assert len(read) < 2 * (MOST_READ_AT_ONCE + 10)
    read.clear()
    assert most_in_a_step(page.chores.pop(), read) < 100
    assert (page.ledger.figures().played, Page(device).ledger.is_up_to_date()) == (LONG + 1, True)


def test_a_big_import_is_read_and_written_in_small_steps(calls):
    source, device = Device(stored=long_record("acme", LONG, seed=1)), Device()
    device.store.update(long_record("acme", LONG))
    data, page = exported(source), Page(device)
    assert most_in_a_step(importing(page.record, data), calls(Result, "checked")) < 100
    assert max(text.count('["') for text in device.store.values()) <= LARGE_BATCH
    assert page.ledger.figures().played == LONG
    page.rest()
    assert page.ledger.figures().played == 2 * LONG


def test_an_import_that_is_cut_short_is_completed_by_the_next():
    data, device = exported(Device(stored=long_record("acme", LONG))), Device()
    for _ in importing(device.record(), data):
        if device.store:
            break
    assert 0 < device.figures("acme").played < LONG
    import_record(device.record(), data)
    assert exported(device) == data


def test_moves_that_are_made_during_an_import_are_kept():
    device = Device()
    make(device.tab("acme", 5), "d")
    other = Device(seed=1, stored=device.store | long_record("acme", 10))
    make(other.tab("acme"), "d")
    for _ in importing(device.record(), exported(other)):
        if device.figures("acme").played and device.tab("acme").session.history.cursor == 1:
            make(device.tab("acme"), "d d d")
    assert device.tab("acme").session.history.cursor == 4


@pytest.mark.parametrize("steps", [0, 1, 5])
def test_a_reset_is_not_undone_by_work_in_the_background(steps):
    device = Device(stored=long_record("acme", LONG))
    del device.store["upcard:figures:acme"]
    page = Page(device)
    for number in range(3):
        page.ledger.add(result(number))
    assert len(page.chores) == 2
    for chore in page.chores * steps:
        next(chore, None)
    device.record().reset()
    page.rest()
    assert (page.ledger.figures(), list(device.store)) == (Figures(), ["upcard:format"])


@pytest.mark.parametrize("seed", range(4))
def test_the_summary_agrees_with_the_whole_record_whatever_comes_in_whatever_order(seed):
    device, chance = Device(), random.Random(seed)

    def any_result(number):
        fields = {"kind": chance.choice(["any", "easy"]), "undos": chance.randrange(2)}
        return result(number, left=chance.randrange(seed % 2, 4), line="d", **fields)

    pages = [Page(device), Page(device)]
    pages[0].ledger.try_add([any_result(number) for number in range(0, 800, 2)])
    for _ in range(60):
        page, one = chance.choice(pages), any_result(chance.randrange(1_000))
        if chance.random() < 0.7:
            page.ledger.add(one)
        else:
            page.ledger.try_add([one._replace(ended=any_result(chance.randrange(1_000)).ended)])
        page = chance.choice([*pages, Page(device)])
        if chance.random() < 0.5:
            page.ledger.recent()
            page.rest()
            results = device.record().ledgers["acme"].results()
            best = min(results, key=lambda one: one.left)
            assert page.ledger.figures() == plain_figures(results)
            assert [one[:-1] for one in page.ledger.recent()] == [
                one[:-1] for one in results[-REPLAYS_KEPT:]
            ]
            assert page.ledger.is_personal_best(best.id) == (best is not results[0])


@pytest.mark.parametrize(
    "respelt",
    [
        lambda text: json.dumps(json.loads(text), indent=1),
        lambda text: text.replace("],[", "], ["),
        lambda text: text.replace('""]', '"d ],["]'),
    ],
)
def test_a_batch_that_is_sound_but_not_as_we_write_it_is_read_whole(respelt):
    results = [result(number) for number in range(500)]
    device = Device(stored={"upcard:results:acme:0": respelt(encoded({"results": results}))})
    record = device.record()
    assert record.ledgers["acme"].find(results[7].id).deal == 8
    assert (device.figures("acme").played, record.storage.trouble) == (500, None)


def test_damage_deep_in_a_long_batch_costs_only_that_row():
    results = [result(number, left=-1 if number == 9 else 5) for number in range(500)]
    page = Page(Device(stored={"upcard:results:acme:0": encoded({"results": results})}))
    page.ledger.figures()
    page.rest()
    assert (page.ledger.figures().played, page.record.storage.trouble) == (499, "damaged")


@pytest.mark.parametrize("field", ["batches", "figures", "earlier", "since", "recent"])
@pytest.mark.parametrize("value", [None, "x", [], [[]], {"x": 1}])
def test_a_damaged_summary_is_made_again(field, value):
    device = Device(stored=long_record("acme", 400))
    summary = json.loads(device.store["upcard:figures:acme"])
    device.store["upcard:figures:acme"] = json.dumps(summary | {field: value})
    ledger = device.record().ledgers["acme"]
    ledger.add(result(1))
    assert ledger.figures() == plain_figures(ledger.results())


def test_unfinished_dailies_are_read_only_for_the_month_that_is_shown(calls):
    device = Device()
    device.store.update(dailies_begun("acme", 200, device.time.system))
    assert completed(device.record().counting_run(ACME)) == 200
    read, replayed = calls(Storage, "read"), calls(Attempt, "from_entry")
    month = date(2026, 4, 1)
    assert 30 == len(device.record().days(ACME, month)) <= len(read) < 40
    read.clear()
    assert completed(device.record().counting_run(ACME)) == 200
    assert (len(read) < 80, replayed) == (True, [])


def test_the_board_reads_no_unfinished_daily_but_its_own(calls):
    device = Device()
    device.store.update(dailies_begun("acme", 200, device.time.system))
    give_up(device.tab("acme"))
    read, fetched = calls(Storage, "read"), calls(Storage, "known_text")
    tab = device.tab("acme")
    tab.new_game()
    assert not [name for _, name in fetched if name.startswith("game:")]
    make(tab, "d")
    assert tab.record.saves.has_another_in_progress(ACME, tab.play.attempt.id)
    assert sum(name.startswith("game:") for _, name in read) < 5


def test_a_stored_run_grows_breaks_and_is_reset_as_the_days_themselves_say():
    device = Device()

    def run_after_playing(*days):
        for day in days:
            device.time.set(f"{day}T12:00:00+00:00")
            tab = device.tab("acme", "today")
            make(tab, "d")
            give_up(tab)
        return completed(device.record().counting_run(ACME))

    july = [f"2026-07-{day:02}" for day in range(1, 32)]
    assert run_after_playing(*july, "2026-08-01") == 32
    assert run_after_playing("2026-06-30", "2026-08-02") == 34
    assert run_after_playing("2026-08-04") == 1
    assert run_after_playing("2026-08-03", "2026-08-05") == 37
    device.record().reset()
    assert run_after_playing("2026-08-05") == 1


def with_items_parsed(value):
    if isinstance(value, dict):
        return {name: with_items_parsed(member) for name, member in value.items()}
    return [json.loads(item) for item in value] if isinstance(value, list) else value


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, 60), st.integers(0, 3), st.text('{}[],:" 1\n', max_size=2))
def test_the_outline_of_a_text_agrees_with_json(at, dropped, added):
    text = ' {"a": [1, {"b": [2]}, "]"],\n "c": {"d": [], "e": {}}, "f": 3} '
    text = text[:at] + added + text[at + dropped :]
    try:
        expected = json.loads(text)
    except json.JSONDecodeError:
        with pytest.raises(json.JSONDecodeError):
            completed(outlining(text))
    else:
        assert with_items_parsed(completed(outlining(text))) == expected
