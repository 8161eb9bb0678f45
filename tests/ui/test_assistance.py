import pytest

from game.advice.deal_lists import listed_deals
from game.advice.hints import ranked_hints
from game.advice.solver import judge
from game.rules import RULE_SETS
from game.ui.play import assistance
from game.work import completed
from tests.helpers import (
    Device,
    careless,
    losing,
    make,
    played,
    texts,
    think,
    watch_one_move,
    watch_to_the_end,
    winning,
)

DEAL, WIN = winning("aces-up")
ACES_UP = RULE_SETS["aces-up"]


def verdict(session):
    return completed(judge(session.rules, session.history.position))


def test_hint_again_shows_the_next_best_and_comes_round():
    tab = Device().tab("aces-up", DEAL)
    session = tab.session
    for text in WIN:
        hints = completed(ranked_hints(session.rules, session.view))
        if len(hints) > 1:
            break
        make(tab, [text])
    shown = []
    for _ in range(len(hints) + 1):
        assistance.hint(session)
        think(session)
        shown.append((session.hinted, session.message))
    best, *others = hints
    assert shown == [best, *((move, f"Next best: {why}") for move, why in others), best]


def test_an_answer_for_a_position_that_was_left_is_dropped():
    tab = Device().tab("aces-up", DEAL)
    for ask, text in zip((assistance.hint, assistance.can_i_win), WIN, strict=False):
        ask(tab.session)
        tab.session.work.advance()
        make(tab, [text])
        assert (tab.session.work, tab.session.hinted, tab.session.message) == (None, None, "")


@pytest.mark.parametrize("own_moves", [0, 1])
def test_a_game_that_hint_won_is_not_the_players_win(own_moves):
    device = Device()
    tab = device.tab("aces-up", listed_deals(ACES_UP, "easy")[0])
    for _ in range(own_moves):
        assistance.hint(tab.session)
        think(tab.session)
        tab.session.play([tab.session.hinted])
    watch_to_the_end(tab.session)
    assert tab.session.status == "won"
    assert "Not counted" in texts(tab)["result-detail"]
    assert device.figures().played == 0


@pytest.mark.parametrize("own_moves", [0, 1])
def test_handing_over_a_begun_game_does_not_escape_its_loss(own_moves):
    device, (deal, line) = Device(), losing("aces-up")
    tab = device.tab("aces-up", deal)
    make(tab, line[:own_moves])
    watch_to_the_end(tab.session)
    assert device.figures()[:2] == (own_moves, 0)


@pytest.mark.parametrize(
    ("deal", "own_moves", "cost"),
    [
        (DEAL, 0, "this game will not count in your statistics, even if you stop it"),
        (DEAL, 1, "a win will not count as yours, even if you stop it and play on. A loss still"),
        (20260726, 0, "The day still counts as played"),
    ],
)
def test_watch_it_play_says_its_cost_first_and_only_until_it_is_paid(deal, own_moves, cost):
    tab = Device().tab("aces-up", deal)
    make(tab, WIN[:own_moves])
    assert cost in assistance.autoplay_cost(tab.session)
    watch_one_move(tab.session)
    assert tab.session.message == "Stopped. It is your move, but a win will not count as yours"
    assert assistance.autoplay_cost(tab.session) == ""


def test_watching_costs_nothing_until_hint_has_moved():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    assistance.autoplay(tab.session)
    think(tab.session)
    assistance.stop_autoplay(tab.session)
    make(tab, WIN)
    assert device.figures().won == 1


def test_when_hint_wins_a_game_that_was_lost_the_result_says_that_the_loss_stands():
    device = Device()
    deal = next(d for d in listed_deals(ACES_UP, "easy") if is_lost_carelessly(d))
    tab = device.finish("aces-up", deal, careless("aces-up", deal))
    tab.session.go_to(0)
    watch_to_the_end(tab.session)
    assert texts(tab)["result-title"] == "Won with Hint playing"
    assert texts(tab)["result-detail"].endswith("Your earlier loss still counts.")
    assert device.figures()[:2] == (1, 0)


def is_lost_carelessly(deal):
    return played("aces-up", deal, " ".join(careless("aces-up", deal))).status == "lost"


def test_can_i_still_win_needs_no_weights():
    session = Device().tab("acme", 5).session
    assistance.can_i_win(session)
    assert not session.work.needs_weights


def test_a_second_hint_while_the_first_is_worked_out_does_not_start_again():
    session = Device().tab("acme", 5).session
    assistance.hint(session)
    job = session.work
    assistance.hint(session)
    assert session.work is job


def test_can_i_still_win_leads_back_to_the_last_winnable_position_and_marks_the_game():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    session = tab.session
    make(tab, careless("aces-up", DEAL)[:-1])
    assistance.can_i_win(session)
    think(session)
    assert session.message.startswith("No, but it could be won")
    assistance.take_way_back(session)
    assert verdict(session) == "winnable"
    session.redo()
    assert verdict(session) == "unwinnable"
    assert device.tab("aces-up").play.attempt.peeks == 1


def test_can_i_still_win_says_when_a_deal_never_could_be():
    session = Device().tab("aces-up", losing("aces-up")[0]).session
    assistance.can_i_win(session)
    think(session)
    assert ("could never be won" in session.message, session.way_back) == (True, None)


@pytest.mark.parametrize("kind", ["winnable", "easy"])
def test_a_picked_deal_is_recorded_as_such_even_after_a_reload(kind):
    device = Device()
    tab = device.tab("aces-up")
    tab.record.settings.choose("deals", kind)
    tab.new_game()
    deal = tab.session.deal
    assert deal in listed_deals(ACES_UP, kind)
    device.finish("aces-up", deal, careless("aces-up", deal))
    assert device.record().ledgers["aces-up"].results()[0].kind == kind
    assert (device.figures().played, device.figures().played_any) == (1, 0)


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("aces-up", "7H / KH / 2C / 9S"),
        ("aces-up", "3H 4H / 5C / - / JS; stock 9H 2C KD 4S"),
        ("aces-up-aces-only", "3H AH / - / - / -"),
        ("acme", "9S / 8S / - / KD; stock 5D 2H; reserve 4C 7C"),
        ("acme-classic", "9S / 8S / 3D / KD; stock 5D 2H; pass 2"),
        ("coyote", "9S 8S / TS / - / -; waste 3C"),
        ("canfield", "9S / 8H / 2C / KD; stock 5D 2H 7S 7H; reserve 4C 7C; base 7"),
    ],
)
def test_a_practice_board_with_part_of_a_pack_gives_hints_and_stays_a_practice(game, position):
    device = Device()
    tab = device.tab(game, position=position, full=False)
    watch_to_the_end(tab.session)
    assert tab.session.message == "Nothing more can be done"
    tab.new_game()
    assert (tab.session.look, tab.session.history.cursor, device.store) == ("practice", 0, {})
