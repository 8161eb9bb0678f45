"""Themes, tried on players with one habit; and what Statistics makes of them."""

import json
import re
from pathlib import Path

import pytest

from game.advice.coach.scale import INACCURACY
from game.habits import HABITS, TIPS, costliest
from game.messages import SENTENCES
from game.notation import format_moves
from game.records.statistics.slips import Slip
from game.rules import RULE_SETS
from game.ui.progress.against_par import against_par
from game.ui.progress.habit import costliest_habit, graded_games
from game.ui.review import review_buttons
from game.work import completed
from tests.helpers import Device, careless, exported, import_into, result, think
from tools.coaching.habits import PROVED_IN, careless_faults, habit_faults
from tools.coaching.temptations import TEMPTATIONS, game_with

ACES_UP = RULE_SETS["aces-up"]


def habit_of(device):
    return costliest_habit(completed(graded_games(device.record(), ACES_UP)))


def played_with(habit, deals):
    device = Device()
    for deal in deals:
        line = format_moves([move for _, move, _ in game_with(habit, ACES_UP, deal)])
        think(device.finish("aces-up", deal, line.split()).session)
    return device


def test_every_habit_has_its_words_and_a_player_that_proves_it():
    assert set(TEMPTATIONS) == set(HABITS) == {it for each in PROVED_IN.values() for it in each}
    for section in ("habit", "habit_advice", "habit_skill"):
        assert {f"{section}.{habit}" for habit in HABITS} <= SENTENCES.keys()


@pytest.mark.parametrize("habit", PROVED_IN["aces-up"])
def test_ten_games_of_a_player_with_one_habit_name_it_and_lead_to_examples(habit):
    device = played_with(habit, range(1, 11))
    found = habit_of(device)
    assert found.habit == habit
    game, slip = found.examples[0]
    tab = device.tab("aces-up")
    tab.watch_replay(game.deal, game.line)
    review_buttons.open_review(tab, slip.worst_at)
    think(tab.review)
    assert tab.review.words.habit == habit


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "habit"),
    [(game, habit) for game in list(PROVED_IN)[1:] for habit in PROVED_IN[game]],
)
def test_in_longer_games_the_first_sizeable_faults_name_it_too(game, habit):
    """Sets of ten take minutes: `python -m tools.measure_coach habits GAME` plays those."""
    faults, deals = [], iter(range(1, 31))
    while sum(cost for theme, cost in faults if theme) < 60:
        faults += habit_faults(habit, RULE_SETS[game], next(deals))
    assert costliest(faults) == habit


def test_a_habit_is_named_only_once_it_has_cost_as_much_as_an_inaccuracy_or_over_ten_games():
    slight = ("ace-first", INACCURACY - 1)
    assert costliest([slight, (None, 500)]) is None
    assert costliest([slight, ("ace-first", 1)]) == costliest([slight], 10) == "ace-first"


def test_themes_cover_three_quarters_of_careless_faults():
    themes = [theme for deal in range(1, 41) for theme, _ in careless_faults(ACES_UP, deal)]
    assert themes.count(None) < len(themes) / 4


@pytest.mark.parametrize(
    ("times", "said"),
    [
        ([2, 0, 1], "3 times in your last 3 games, counting small slips. A few more games"),
        ([2, 2, 1, 0, 1, 0], "It is fading: 1 in the last 3, against 5 in the 3 before."),
        ([1, 1, 1, 1, 0, 1], "It is not fading yet: 2 in the last 3, against 3"),
        ([9, 0, 0, 1, 1, 2, 1], "It is growing: 4 in the last 3, against 1"),
    ],
)
def test_statistics_says_whether_the_habit_is_fading(times, said):
    games = [
        (result(number), (Slip("ace-first", count, 50 * count, 1), Slip("first-gain", 5, 9, 2)))
        for number, count in enumerate(times)
    ]
    assert said in costliest_habit(games).words


def test_habits_travel_in_an_export_and_a_damaged_one_is_named():
    device, other = played_with("stock-too-soon", [1, 2]), Device(seed=1)
    import_into(other.tab(), exported(device))
    assert habit_of(other) == habit_of(device) is not None
    content = json.loads(exported(device))
    content["games"]["aces-up"]["slips"][0]["slips"] = [["dozing", 1, 1, 1]]
    with pytest.raises(ValueError, match=r"habit.*dozing"):
        import_into(Device().tab(), json.dumps(content).encode())


def test_games_from_before_habits_get_them_and_their_par_when_statistics_is_opened():
    device = Device()
    for deal in (7, 26):
        think(device.finish("aces-up", deal, careless("aces-up", deal)).session)
    wanted, tab = habit_of(device), device.tab()
    tab.new_game()
    for key in [key for key in device.store if key.split(":")[1] in ("slips", "par")]:
        del device.store[key]
    kept, tab = dict(device.store), device.tab()
    assert (habit_of(device), tab.session.work) == (None, None)
    tab.play.fill_in_statistics()
    think(tab.session)
    record = device.record()
    assert habit_of(device) == wanted
    assert against_par(record.pars["aces-up"], record.ledgers["aces-up"].recent(), [None] * 2) == [
        1,
        0,
        1,
    ]
    assert kept.items() <= device.store.items()


@pytest.mark.parametrize("article", sorted({rules.article for rules in RULE_SETS.values()} - {""}))
def test_statistics_links_to_just_the_tips_that_an_article_has(article):
    text = Path(f"static/pages/rules/{article}.html").read_text("utf-8")
    named = [
        it for call in re.findall(r'tip\(".+?",(.+?)\)', text) for it in re.findall(r"[\w-]+", call)
    ]
    assert sorted(named) == sorted(TIPS[article])
