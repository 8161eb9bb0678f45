"""What format 1 stored must open whole in every release. Never regenerate these samples."""

import json

import pytest

from game.records.transfer.importing import import_record
from tests.helpers import DATA, Device


def from_storage():
    return Device(stored=json.loads((DATA / "format-1-storage.json").read_text()))


def from_export():
    device = Device()
    import_record(device.record(), (DATA / "format-1-export.json").read_bytes())
    return device


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_the_sample_opens_whole(opened):
    device = opened()
    record = device.record()
    daily, win = record.ledgers["aces-up"].results()
    assert (daily.deal, daily.ms, daily.won) == (20260726, 95_000, False)
    assert (win.kind, win.ms, win.won) == ("winnable", 125_000, True)
    replay = device.tab("aces-up", win.deal, moves=win.line).session
    replay.seek(win.moves)
    assert replay.status == "won"
    attempt = device.tab("acme").play.attempt
    assert (attempt.history.cursor, attempt.history.step_count) == (5, 6)
    assert (attempt.clock.ms, attempt.undos, attempt.hints) == (30_000, 1, 1)
    assert record.settings["deck"] == "four-colour"
    assert record.storage.trouble is None


def test_a_deal_that_was_picked_and_peeked_at_but_not_begun_is_still_known_as_such():
    picked = {"upcard:picked:acme": '{"v":1,"deal":5,"kind":"easy","peeked":true}'}
    attempt = Device(stored=picked).tab("acme", 5).play.attempt
    assert (attempt.kind, attempt.peeks) == ("easy", 1)
