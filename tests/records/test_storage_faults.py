import json
from contextlib import suppress

import pytest

from game.records.statistics.results import REPLAYS_KEPT
from game.records.store.journal import LARGE_BATCH, MOST_SMALL_BATCHES
from game.rules import RULE_SETS
from tests.helpers import Device, give_up, make, result, winning

DEAL, WIN = winning("aces-up")


def key_of(device, start):
    return next(key for key in device.store if key.startswith(f"upcard:{start}"))


def test_with_storage_blocked_a_game_is_played_and_counted_for_the_visit():
    device = Device()
    device.store.blocked = True
    tab = device.finish("aces-up", DEAL, WIN)
    assert tab.record.storage.trouble == "blocked"
    assert tab.record.ledgers["aces-up"].figures().won == 1


def test_storage_blocked_mid_game_keeps_earlier_results_in_view():
    device = Device()
    tab = device.finish("aces-up", DEAL, WIN)
    tab.restart()
    device.store.blocked = True
    make(tab, WIN)
    assert tab.record.storage.trouble == "blocked"
    assert tab.record.ledgers["aces-up"].figures().won == 2


def test_what_full_storage_refused_is_written_once_there_is_room():
    device = Device()
    device.store.room = 0
    tab = device.finish("aces-up", DEAL, WIN)
    assert tab.record.storage.trouble == "full"
    device.store.room = 10**6
    tab.restart()
    make(tab, WIN[:1])
    assert tab.record.storage.trouble is None
    assert device.figures().won == 1


def test_storage_cleared_mid_game_is_filled_again_by_the_next_move():
    device = Device()
    device.finish("acme", *winning("acme"))
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:2])
    device.store.clear()
    make(tab, WIN[2:3])
    assert tab.record.storage.trouble == "cleared"
    assert device.figures("acme").won == 1
    assert device.tab("aces-up").session.history.cursor == 3


def test_a_reset_in_another_tab_is_not_taken_for_a_wipe():
    device = Device()
    device.finish("acme", *winning("acme"))
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:2])
    device.record().reset()
    make(tab, WIN[2:3])
    assert (tab.record.storage.trouble, device.figures("acme").played) == (None, 0)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:30],
        lambda text: "[]",
        lambda text: text.replace('"steps":["', '"steps":["AS-x '),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_rest_loads(damage):
    device = Device()
    tab = device.finish("aces-up", DEAL, WIN)
    tab.restart()
    make(tab, WIN[:2])
    key = key_of(device, "game:")
    device.store[key] = damaged = damage(device.store[key])
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:1])
    assert tab.record.storage.trouble == "damaged"
    assert device.store[key_of(device, "damaged:")] == damaged
    assert device.figures().won == 1


def test_one_damaged_result_does_not_take_its_batch_with_it():
    device = Device()
    device.record().ledgers["acme"].try_add([result(0), result(1, left=-4), result(2, left=0)])
    assert device.figures("acme")[:2] == (2, 1)
    assert device.figures("acme")[:2] == (2, 1)
    assert "-4" in device.store[key_of(device, "damaged:")]


def test_entries_from_a_newer_release_are_left_untouched():
    names = (
        "settings",
        "last",
        "figures:aces-up",
        "game:aces-up:1",
        "results:aces-up:1",
        "picked:aces-up",
    )
    newer = {f"upcard:{name}": json.dumps({"v": 2, "over": True}) for name in names}
    device = Device(stored=newer)
    tab = device.finish("aces-up", DEAL, WIN)
    tab.record.settings.choose("deals", "easy")
    tab.new_game()
    assert tab.record.ledgers["aces-up"].figures().won == 1
    assert tab.record.storage.trouble == "newer"
    tab.record.reset()
    assert newer.items() <= device.store.items()


@pytest.mark.parametrize("writes", range(MOST_SMALL_BATCHES + 6))
def test_a_tab_killed_between_any_two_writes_resumes_and_counts_once(writes):
    device = Device()
    for number in range(MOST_SMALL_BATCHES):  # So that the win also merges the batches.
        device.record().ledgers["aces-up"].add(result(number))
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:-1])
    device.store.writes_left = writes
    with suppress(KeyboardInterrupt):
        make(tab, WIN[-1:])
    device.store.writes_left = float("inf")
    tab = device.tab("aces-up")
    assert tab.session.history.cursor >= len(WIN) - 1
    make(tab, WIN[tab.session.history.cursor :])
    assert device.figures()[:2] == (MOST_SMALL_BATCHES + 1, 1)


def test_with_no_room_for_a_result_the_game_is_not_saved_as_won():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:-1])
    device.store.fill(spare=40)
    make(tab, WIN[-1:])
    device.store.room = 10**6
    make(device.tab("aces-up"), WIN[-1:])
    assert device.figures()[:2] == (1, 1)


@pytest.mark.parametrize(
    "chance",
    [
        lambda tab: tab.new_game(),
        lambda tab: tab.switch_to(RULE_SETS["acme"]),
        lambda tab: tab.record.settings.choose("hand", "left"),
        lambda tab: tab.record.note_change("another-site's-key"),
    ],
)
def test_a_win_that_full_storage_refused_is_written_at_the_next_chance(chance):
    device = Device()
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:2])
    device.store.fill()
    make(tab, WIN[2:])
    device.store.room = 10**6
    chance(tab)
    assert (device.figures()[:2], tab.record.storage.trouble) == ((1, 1), None)


def test_a_game_given_up_with_no_room_for_its_result_is_still_there_after_a_reload():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:2])
    device.store.fill()
    give_up(tab)
    assert list(tab.record.saves.summaries(tab.session.rules)) == []
    assert device.tab("aces-up", DEAL).session.history.cursor == 2


def test_moves_that_were_held_back_never_overwrite_another_tabs_later_ones():
    device = Device()
    first = device.tab("aces-up", DEAL)
    make(first, WIN[:2])
    device.store.fill()
    make(first, WIN[2:4])
    device.store.room = 10**6
    make(device.tab("aces-up"), WIN[2:20])
    first.record.note_change(key_of(device, "game:"))
    first.catch_up()
    assert first.session.history.cursor == device.tab().session.history.cursor == 20


def test_moves_that_were_held_back_outlast_a_look_from_another_tab():
    device = Device()
    first = device.tab("aces-up", DEAL)
    make(first, WIN[:2])
    device.store.fill(spare=3)
    make(first, WIN[2:8])
    second = device.tab("aces-up")
    device.time.wait(1)
    second.set_in_view(False)
    first.record.note_change(key_of(device, "game:"))
    assert not first.catch_up()
    assert (first.session.history.cursor, first.record.storage.trouble) == (8, "full")


def test_the_players_place_is_held_too_until_there_is_room():
    device = Device()
    tab = device.tab("acme", 5)
    device.store.fill()
    tab.ask_for(123_456)
    make(tab, "d d")
    device.store.room = 10**6
    tab.record.storage.write_held()
    assert device.tab().session.deal == 123_456


@pytest.mark.parametrize(("imported", "spare"), [(37_000, 30_000), (LARGE_BATCH - 1, 15_000)])
def test_batches_are_merged_without_room_for_a_second_copy_of_the_record(imported, spare):
    device = Device()
    tab = device.tab("aces-up", DEAL)
    assert tab.record.ledgers["aces-up"].try_add([result(n) for n in range(imported)])
    device.store.fill(spare)
    for _ in range(MOST_SMALL_BATCHES + 2):
        make(tab, WIN[:1])
        tab.restart()
        tab.answer(leave=True)
    small_batches = len(tab.record.storage.names("results:")) - imported // LARGE_BATCH
    assert small_batches < MOST_SMALL_BATCHES // 2
    assert device.figures().played == imported + MOST_SMALL_BATCHES + 2
    assert tab.record.storage.trouble is None


def test_a_record_that_grows_game_by_game_keeps_few_batches_and_only_recent_moves():
    device, total = Device(), LARGE_BATCH + 2 * REPLAYS_KEPT
    ledger = device.record().ledgers["acme"]
    for number in range(total):
        ledger.add(result(number, line="KS-f"))
    assert device.figures("acme").played == total
    assert len(device.store) <= MOST_SMALL_BATCHES + 4
    assert "".join(device.store.values()).count("KS-f") <= REPLAYS_KEPT + MOST_SMALL_BATCHES
