"""After a reload, a replay or a new visit, the player is back where they were."""

import json

import pytest

from game.rules import RULE_SETS
from game.ui.review import review_buttons
from game.ui.review.pages import ReviewReplay
from game.ui.review.second_try import SecondTry
from tests.helpers import Device, careless, make, play, texts, think, watch_one_move, winning

DEAL, WIN = winning("aces-up")
LOSS = careless("aces-up", DEAL)


def reloaded(device, tab):
    bookmark = json.loads(json.dumps(tab.bookmark()))
    return device.tab("aces-up", DEAL, moves=".".join(LOSS), bookmark=bookmark)


def reviewing(device):
    tab = device.finish("aces-up", DEAL, LOSS)
    review_buttons.open_review(tab)
    think(tab.review)
    return tab


def test_a_second_try_outlasts_a_reload_and_still_leads_back():
    device = Device()
    tab = reviewing(device)
    review_buttons.turn_page(tab)
    start = tab.review.history.cursor
    review_buttons.try_again(tab)
    play(tab.session, tab.review.choice.best)
    think(tab.session)
    for _ in range(2):
        watch_one_move(tab.session)
    tab.session.undo()
    tab = reloaded(device, tab)
    assert isinstance(tab.session, SecondTry)
    assert (tab.session.history.cursor, tab.session.history.step_count) == (start + 2, start + 3)
    tab.restart()
    assert (tab.session.history.step_count, tab.session.faulted) == (start, tab.review.line[start])
    tab.go_back()
    assert isinstance(tab.session, ReviewReplay)
    assert len(tab.session.line) == len(LOSS)


def watch_the_best_line(tab):
    while tab.review.next_page:
        review_buttons.turn_page(tab)
    think(tab.review)
    review_buttons.watch_best(tab)
    assert tab.session is not tab.review


@pytest.mark.parametrize("go", [lambda tab: tab.review.seek(7), watch_the_best_line])
def test_a_review_and_its_winning_line_reopen_at_the_same_move(go):
    device = Device()
    tab = reviewing(device)
    go(tab)
    after = reloaded(device, tab)
    assert type(after.session) is type(tab.session)
    assert (after.session.shown, after.session.line) == (tab.session.shown, tab.session.line)


@pytest.mark.parametrize("damage", [{"game": 7}, {"line": "AS-x"}, {"at": -1}, {"deal": None}])
def test_a_bookmark_that_makes_no_sense_is_passed_over(damage):
    bookmark = {"game": "aces-up", "deal": DEAL, "at": 1, "line": WIN[0]} | damage
    assert Device().tab("acme", 5, bookmark=bookmark).play.deal == 5


def test_closing_a_reloaded_review_returns_to_its_game_whatever_another_tab_has_played():
    device = Device()
    tab = reviewing(device)
    make(device.tab("coyote", 9), "d")
    tab = reloaded(device, tab)
    tab.go_back()
    assert (tab.play.deal, tab.play.status) == (DEAL, "lost")


def test_a_reload_keeps_its_tabs_untouched_deal_and_asks_nothing_about_another_tabs_game():
    device = Device()
    make(device.tab("acme", 77), "d")
    tab = device.tab("acme", 5, is_reload=True)
    assert (tab.session.deal, tab.question) == (5, None)


def test_a_clock_saved_by_another_board_is_taken_over_without_changing_the_table():
    device = Device()
    first = device.tab("acme", 5)
    make(first, "d")
    second = device.tab("acme", 5)
    second.set_in_view(False)
    device.time.wait(30)
    first.set_in_view(False)
    assert (second.catch_up(), second.play.attempt.clock.ms) == (False, 30_000)


def test_closing_a_friends_replay_of_another_game_returns_to_the_players_own():
    device = Device()
    make(device.tab("coyote", 9), "d d")
    tab = device.tab("aces-up", DEAL, moves=".".join(WIN))
    tab.go_back()
    assert (tab.session.rules.id, tab.session.deal, tab.session.history.cursor) == ("coyote", 9, 2)


@pytest.mark.parametrize(
    "choose",
    [
        lambda tab: tab.ask_for(77),
        lambda tab: tab.new_game(),
        lambda tab: tab.switch_to(RULE_SETS["canfield"]),
    ],
)
def test_the_plain_address_opens_the_deal_that_was_chosen_though_it_has_no_move(choose):
    device = Device()
    tab = device.finish("aces-up", DEAL, WIN)
    choose(tab)
    again = device.tab().session
    assert (again.rules, again.deal, again.history.cursor) == (
        tab.session.rules,
        tab.session.deal,
        0,
    )


def test_a_board_that_a_page_set_to_a_deal_never_takes_the_place_of_the_players_game():
    device = Device()
    make(device.tab("acme", 5), "d")
    device.time.wait(1)
    make(device.tab("acme", 77, full=False), "d d")
    tab = device.tab()
    assert tab.session.deal == 5
    tab.ask_for(77)
    assert (tab.question, tab.session.history.cursor, device.figures("acme").played) == (None, 2, 0)


@pytest.mark.parametrize(
    ("ask", "title", "yes"),
    [
        (lambda tab: tab.new_game(), "Start a new game?", "New deal"),
        (lambda tab: tab.restart(), "Restart this deal?", "Restart"),
    ],
)
def test_a_question_fits_its_button_and_says_the_cost(ask, title, yes):
    tab = Device().tab("aces-up", DEAL)
    make(tab, WIN[:1])
    ask(tab)
    assert [texts(tab)[f"question{part}"] for part in ("", "-yes", "-cost")] == [
        title,
        yes,
        "The game in progress will be given up, and count as a loss.",
    ]
