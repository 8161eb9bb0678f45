import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import InputError
from game.records.statistics.results import LAST_SECOND
from game.records.transfer.export_file import MOST_BYTES, export_record
from game.records.transfer.importing import import_record
from game.rules import RULE_SETS
from tests.helpers import Device, exported, give_up, losing, make, winning


def played_device():
    device = Device(seed=1)
    device.finish("aces-up", *winning("aces-up"))
    device.finish("acme", *losing("acme"))
    deal, line = winning("canfield")
    make(device.tab("canfield", deal), line[:4])
    device.record().settings.choose("hand", "left")
    return device


FILE = export_record(played_device().record())
SEEDED = settings(derandomize=True, deadline=None, max_examples=200)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=4,
)


def test_an_import_merges_and_a_second_changes_nothing():
    device = Device()
    device.finish("aces-up", *losing("aces-up"))
    results, games, settings, forks, _ = import_record(device.record(), FILE.encode())
    assert (results, len(games), settings, forks) == (2, 1, True, [])
    stored = dict(device.store)
    assert import_record(device.record(), FILE.encode()) == (0, [], False, [], [])
    assert device.store == stored
    assert device.figures()[:2] == (2, 1)
    assert device.tab("canfield").session.history.cursor == 4
    assert device.record().settings["hand"] == "left"


def test_settings_chosen_later_than_the_files_stay():
    device = Device()
    device.time.wait(10_000)
    device.record().settings.choose("theme", "dark")
    import_record(device.record(), FILE.encode())
    assert (device.record().settings["theme"], device.record().settings["hand"]) == (
        "dark",
        "right",
    )


def test_a_game_that_has_ended_since_is_not_brought_back():
    device = played_device()
    tab = device.tab("canfield")
    tab.new_game()
    tab.answer(leave=True)
    assert import_record(device.record(), FILE.encode()).games == []


REFORMATTED = json.dumps(json.loads(FILE), indent=4, sort_keys=True).replace("\n", "\r\n")
REFORMATTED = REFORMATTED.replace('"left": 0,', '"left": 0.0,')


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_imports_the_same(encoding):
    device = Device()
    import_record(device.record(), REFORMATTED.encode(encoding))
    assert export_record(device.record()) == FILE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "not a record of Upcard"),
        (b'{"name": "x"}', "not a record of Upcard"),
        (b"[" * 100_000, "not a record of Upcard"),
        (FILE[: len(FILE) // 2].encode(), "cut off"),
        (REFORMATTED.replace(",", ";", 1).encode(), "damaged at line"),
        (FILE.replace('"v": 1', '"v": 2').encode(), "newer Upcard"),
        (FILE.replace('"coyote"', '"spider"').encode(), "spider"),
        (FILE.replace('"left": 0', '"left": 105').encode(), "result 1 of Aces Up. “left”"),
        (FILE.replace('"steps": ["', '"steps": ["KS-f ').encode(), "Move 1, KS-f"),
        (b" " * (MOST_BYTES + 1), "over 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(data, cause):
    device = Device()
    with pytest.raises(InputError, match=cause):
        import_record(device.record(), data)
    assert device.store == {}


def test_a_file_that_only_half_fits_leaves_nothing_behind():
    device = Device()
    device.store.room = 700
    with pytest.raises(InputError, match="no room"):
        import_record(device.record(), FILE.encode())
    assert device.store == {}


def with_one_value_replaced(content, data):
    holder, key = {"root": content}, "root"
    top = holder
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 9)):
        holder = holder[key]
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
    holder[key] = data.draw(JSON)
    return json.dumps(top["root"])


@SEEDED
@given(st.data())
def test_any_file_gives_a_record_or_a_clear_error(data):
    device = Device()
    try:
        import_record(device.record(), with_one_value_replaced(json.loads(FILE), data).encode())
    except InputError:
        assert device.store == {}
    else:
        assert device.record().storage.trouble is None


STORED = dict(played_device().store)


@SEEDED
@given(st.sampled_from(sorted(STORED)), st.data())
def test_any_stored_entry_leaves_every_game_playable(key, data):
    device = Device(stored=STORED | {key: with_one_value_replaced(json.loads(STORED[key]), data)})
    for game in RULE_SETS:
        assert device.tab(game).session.rules.id == game
        assert device.figures(game).played <= 1


def test_whole_numbers_written_with_a_point_are_read_everywhere():
    device = Device()
    floats = json.dumps(json.loads(FILE, parse_int=float))
    assert '"changed": 1785067320.0' in floats
    import_record(device.record(), floats.encode())
    assert export_record(device.record()) == FILE


@pytest.mark.parametrize("ended", [LAST_SECOND - 1, LAST_SECOND, 2**53, 10**40])
def test_play_goes_on_counting_after_a_result_from_the_end_of_time(ended):
    device, content = Device(), json.loads(FILE)
    content["games"]["aces-up"]["results"][0]["ended"] = ended
    import_record(device.record(), json.dumps(content).encode())
    for _ in range(3):
        tab = device.finish("aces-up", *losing("aces-up"))
    assert (device.figures().played, tab.record.storage.trouble) == (4, None)
    assert import_record(Device().record(), exported(device)).results == 5


@pytest.mark.parametrize("field", ["ms", "undos", "hints", "peeks"])
def test_a_game_whose_count_is_at_its_limit_can_still_be_played_and_counted(field):
    device, content = Device(), json.loads(FILE)
    content["games"]["canfield"]["in_progress"][0][field] = 2**53
    import_record(device.record(), json.dumps(content).encode())
    tab = device.tab("canfield")
    device.time.wait(5)
    tab.session.undo()
    tab.session.note_help("hint")
    tab.session.note_help("peek")
    tab = device.tab("canfield")
    assert tab.session.history.cursor == 3
    give_up(tab)
    assert (device.figures("canfield").played, tab.record.storage.trouble) == (1, None)


def test_a_result_whose_line_is_not_moves_is_refused_with_its_row():
    device = Device()
    device.finish("aces-up", *winning("aces-up"))
    content = json.loads(exported(device))
    content["games"]["aces-up"]["results"][0]["line"] = "<b>hello</b>"
    with pytest.raises(InputError, match=r"at result 1 of Aces Up\. “line” is not a list of moves"):
        import_record(Device().record(), json.dumps(content).encode())
