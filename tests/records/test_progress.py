"""Progress in puzzles, and the player's own mistakes."""

import json
from datetime import date

import pytest

from game.errors import InputError
from game.notation import parse_moves
from game.puzzles import number_of_day, puzzle_of_day, puzzles_of
from game.records.practice.mistakes import MOST_KEPT
from game.records.practice.puzzle_progress import FIRST_RATING
from game.records.statistics.results import Figures
from game.records.store.journal import MOST_SMALL_BATCHES
from game.records.transfer.importing import import_record
from tests.helpers import Device, careless, exported, result

PUZZLES = puzzles_of("aces-up")
LINE = parse_moves(" ".join(careless("aces-up", 3)))
MINUTE, DAY = 60, 86_400


def progress(device):
    return device.record().puzzles["aces-up"]


def mistakes(device):
    return device.record().mistakes["aces-up"]


def blunder(device, at):
    mistakes(device).add(3, LINE[:at], int(device.time.now))


def test_only_the_first_try_at_a_puzzle_moves_the_rating():
    tries = progress(Device())
    tries.note(PUZZLES[0], "missed")
    lowered = tries.rating
    tries.note(PUZZLES[0], "finished")
    tries.note(PUZZLES[0], "solved")
    assert tries.rating == lowered < FIRST_RATING
    tries.note(PUZZLES[1], "solved")
    assert tries.rating > lowered
    assert tries.solved == {1, 2}


@pytest.mark.parametrize("skill", [850, 1200])
def test_the_puzzles_that_are_served_find_the_players_level(skill):
    tries, served = progress(Device()), []
    for _ in range(40):
        served.append(tries.next_puzzle([one for one in PUZZLES if one not in served[-1:]]))
        tries.note(served[-1], "solved" if served[-1].difficulty <= skill else "missed")
    assert len(set(served)) == len(served)
    assert abs(tries.rating - skill) < 100


def test_a_reload_keeps_the_puzzle_and_skipping_moves_on():
    device = Device()
    shown = [progress(device).next_puzzle(PUZZLES)]
    assert progress(device).next_puzzle(PUZZLES) == shown[0]
    for _ in range(10):
        others = [one for one in PUZZLES if one != shown[-1]]
        shown.append(progress(device).next_puzzle(others, is_skipping=True))
        assert shown[-1] != shown[-2]
    assert len(set(shown)) > 4


def test_a_missed_puzzle_comes_back_later_until_it_is_solved_without_a_miss():
    device, hard = Device(), PUZZLES[-1]
    for wait in (10 * MINUTE, DAY, 3 * DAY):
        progress(device).note(hard, "missed")
        progress(device).note(hard, "finished")
        device.time.wait(wait - 5)
        assert progress(device).next_puzzle(PUZZLES) != hard
        device.time.wait(10)
        assert progress(device).next_puzzle(PUZZLES) == hard
    progress(device).note(hard, "solved")
    device.time.wait(30 * DAY)
    assert progress(device).next_puzzle(PUZZLES) != hard


def test_after_the_last_new_puzzle_the_one_solved_longest_ago_is_served():
    tries = progress(Device())
    for puzzle in PUZZLES:
        tries.note(puzzle, "solved")
    assert tries.next_puzzle(PUZZLES) == PUZZLES[0]


def test_a_day_is_marked_when_its_puzzle_is_finished_however_it_was_reached():
    device, today, earlier = Device(), date(2026, 7, 26), date(2026, 7, 1)
    tries = progress(device)
    tries.note(puzzle_of_day("aces-up", earlier), "missed")
    tries.note(PUZZLES[number_of_day(date(2026, 7, 2)) - 1], "solved")
    assert tries.days == set()
    tries.note(puzzle_of_day("aces-up", earlier), "finished")
    tries.note(PUZZLES[number_of_day(today) - 1], "solved")
    assert progress(device).days == {earlier, today}
    assert device.figures() == Figures()


def test_a_mistake_comes_back_after_longer_and_longer_until_it_is_put_right():
    device = Device()
    blunder(device, 5)
    blunder(device, 5)
    for wait in (10 * MINUTE, DAY, 3 * DAY, 3 * DAY):
        (mistake,) = mistakes(device).due()
        mistakes(device).note(mistake, right=False)
        device.time.wait(wait - 5)
        assert (mistakes(device).due(), len(mistakes(device).waiting())) == ([], 1)
        device.time.wait(10)
    assert (mistake.deal, parse_moves(f"{mistake.before} {mistake.played}")) == (3, LINE[:5])
    mistakes(device).note(mistake, right=True)
    assert mistakes(device).waiting() == []
    device.time.wait(DAY)
    blunder(device, 5)
    assert len(mistakes(device).due()) == 1


def test_only_the_latest_mistakes_take_up_room():
    device = Device()
    kept = mistakes(device)
    for deal in range(1, MOST_KEPT + 100):
        kept.add(deal, LINE[:1], began=deal)
    assert [mistake.deal for mistake in kept.waiting()] == [*range(100, MOST_KEPT + 100)]
    stored = sum(len(json.loads(text).get("rows", ())) for text in device.store.values())
    assert stored <= MOST_KEPT + MOST_SMALL_BATCHES


def test_two_tabs_that_solve_in_turn_lose_nothing():
    device = Device()
    tabs = [progress(device), progress(device)]
    for number, puzzle in enumerate(PUZZLES[:60]):
        tabs[number % 2].note(puzzle, "solved")
    assert progress(device).solved == set(range(1, 61))
    assert len(device.store) <= MOST_SMALL_BATCHES + 1


def test_two_devices_end_with_the_same_progress_and_a_second_import_changes_nothing():
    one, other = Device(), Device(seed=1)
    blunder(one, 5)
    blunder(one, 9)
    stale = exported(one)
    import_record(other.record(), stale)
    mistakes(other).note(mistakes(other).due()[0], right=True)
    progress(one).note(PUZZLES[3], "solved")
    progress(other).note(puzzle_of_day("aces-up", date(2026, 7, 1)), "solved")
    one.record().accuracies["aces-up"].add(result(1), 91)

    assert import_record(other.record(), exported(one)).progress == ["accuracies", "puzzles"]
    assert import_record(one.record(), exported(other)).progress == ["mistakes", "puzzles"]
    assert exported(one) == exported(other)
    assert (len(progress(one).solved), len(mistakes(one).waiting())) == (2, 1)
    assert other.record().accuracies["aces-up"].of([result(1), result(1, left=4)]) == [91, None]
    stored = dict(one.store)
    for data in (exported(other), stale):
        assert import_record(one.record(), data).progress == []
    assert one.store == stored


@pytest.mark.parametrize(
    ("name", "field", "value", "message"),
    [
        ("puzzles", "outcome", "won", "“outcome” cannot be"),
        ("puzzles", "difficulty", 10**400, "“difficulty” cannot be"),
        ("mistakes", "played", "KS-4", "KS-4, is not allowed"),
        ("mistakes", "played", "", "not one move"),
        ("accuracies", "accuracy", 101, "“accuracy” cannot be"),
    ],
)
def test_a_file_with_damaged_progress_is_refused_whole(name, field, value, message):
    source, device = Device(), Device(seed=1)
    blunder(source, 5)
    progress(source).note(PUZZLES[0], "solved")
    source.record().accuracies["aces-up"].add(result(1), 91)
    content = json.loads(exported(source))
    content["games"]["aces-up"][name][0][field] = value
    with pytest.raises(InputError, match=f"“{name}” entry 1 of Aces Up.*{message}"):
        import_record(device.record(), json.dumps(content).encode())
    assert device.store == {}


def test_reset_erases_progress_too():
    device = Device()
    blunder(device, 5)
    progress(device).note(PUZZLES[0], "solved")
    device.record().reset()
    assert (progress(device).rating, mistakes(device).waiting()) == (FIRST_RATING, [])
