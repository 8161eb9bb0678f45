"""Help stays with its deal, and only what is the player's own gets the credit."""

from datetime import date
from urllib.parse import parse_qsl

import pytest

from game.advice.deal_lists import listed_deals
from game.notation import format_moves
from game.rules import RULE_SETS
from game.ui import links, words
from game.ui.learn import study_buttons
from game.ui.play import assistance
from game.ui.review import review_buttons
from game.work import completed
from tests.helpers import (
    Device,
    careless,
    exported,
    give_up,
    import_into,
    make,
    texts,
    think,
    watch_one_move,
    watch_to_the_end,
    winning,
)

DEAL, WIN = winning("aces-up")
LOSS = careless("aces-up", DEAL)
EASY = listed_deals(RULE_SETS["aces-up"], "easy")[0]


def shared(tab):
    return links.share_text(tab.play, date(2026, 7, 26), "index.html")


def listed(device, game="aces-up"):
    """The last row of Statistics."""
    record = device.record()
    result = record.ledgers[game].recent()[-1]
    (accuracy,) = record.accuracies[game].of([result])
    (aids,) = completed(record.aids[game].finding([result]))
    return words.result_detail(result, accuracy, aids)


def follow_hint(tab, moves):
    for _ in range(moves):
        assistance.hint(tab.session)
        think(tab.session)
        tab.session.play([tab.session.hinted])


def test_a_game_that_hint_ends_while_the_players_ending_is_graded_gets_no_accuracy():
    device = Device()
    tab = device.finish("acme", 12, careless("acme", 12))
    own_left = tab.session.history.cards_left
    tab.session.undo()
    assistance.autoplay(tab.session)
    while tab.session.autoplaying:  # Hint's own work comes before the grading.
        while tab.session.job and not tab.session.job.done:
            tab.session.job.advance()
        assistance.play_hinted(tab.session)
    assert 0 < tab.session.history.cards_left < own_left
    tab.new_game()
    think(tab.session)
    assert "Accuracy" not in listed(device, "acme")
    assert listed(device, "acme").endswith("with Hint playing")


def test_hint_playing_a_deal_that_was_won_gets_no_accuracy_and_leaves_the_win():
    device = Device()
    deal, line = winning("aces-up")
    tab = device.finish("aces-up", deal, line)
    think(tab.session)
    before = listed(device)
    tab.session.go_to(0)
    watch_to_the_end(tab.session)
    think(tab.session)
    assert "Accuracy" not in texts(tab)["result-score"]
    assert "Accuracy" not in shared(tab)
    assert "with Hint playing" in shared(tab)
    assert (listed(device), device.figures().unaided) == (before, 1)


def test_losing_after_undoing_hints_win_counts():
    device = Device()
    tab, loss = device.tab("aces-up", EASY), careless("aces-up", EASY)
    follow_hint(tab, 1)
    watch_to_the_end(tab.session)
    assert (tab.session.status, device.figures().played) == ("won", 0)
    tab.session.go_to(0)
    make(tab, loss)
    assert (tab.session.status, device.figures()[:2]) == ("lost", (1, 0))


def test_a_replay_in_which_hint_moved_has_no_accuracy_wherever_it_is_opened():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    make(tab, LOSS[:3])
    watch_to_the_end(tab.session)
    link = dict(parse_qsl(links.replay_text(tab.session, "index.html").partition("?")[2]))
    friend = Device().tab(**link)
    tab.watch_replay(DEAL, format_moves(tab.session.history.moves))
    for replay in (friend, tab):
        assert "by=hint" in links.address_of(replay.session)
        review_buttons.open_review(replay)
        think(replay.review)
        assert replay.review.words[0] == "Hint played in this game"


def ask_the_solver(tab):
    assistance.can_i_win(tab.session)
    think(tab.session)


def look_back(tab):
    review_buttons.open_review(tab)
    think(tab.review)
    while tab.review.next_page:
        review_buttons.turn_page(tab)
    think(tab.review)
    review_buttons.watch_best(tab)
    tab.go_home()


def see_a_better_move(tab):
    review_buttons.open_review(tab)
    think(tab.review)
    review_buttons.turn_page(tab)
    tab.go_home()


def ask_in_a_replay(tab):
    tab.watch_replay(DEAL, LOSS[0])
    ask_the_solver(tab)
    tab.go_home()


def watch_a_move(tab):
    tab.session.go_to(0)
    watch_one_move(tab.session)


@pytest.mark.parametrize(
    ("get_help", "said"),
    [
        (ask_the_solver, "aided by the solver"),
        (look_back, "aided by the solver"),
        (ask_in_a_replay, "aided by the solver"),
        (see_a_better_move, "helped with this deal before"),
        (watch_a_move, "helped with this deal before"),
    ],
)
@pytest.mark.parametrize("travels", [False, True], ids=["here", "on another device"])
def test_help_stays_with_the_deal(get_help, said, travels):
    device = Device()
    tab = device.finish("aces-up", DEAL, LOSS)
    get_help(tab)
    give_up(tab)
    if travels:
        file, device = exported(device), Device(seed=1)
        import_into(device.tab(), file)
    tab = device.finish("aces-up", DEAL, WIN)
    assert (device.figures().won, device.figures().unaided) == (1, 0)
    assert "first win" not in texts(tab)["result-meaning"]
    for told in (texts(tab)["result-detail"], shared(tab), listed(device)):
        assert said in told.lower()


def test_an_exercises_solution_is_help_with_its_deal():
    device = Device()
    study_buttons.show_solution(device.tab("aces-up", DEAL, goal="win", moves=" ".join(WIN)))
    device.finish("aces-up", DEAL, WIN)
    assert device.figures().unaided == 0


def test_a_deal_that_is_only_tried_again_can_be_won_unaided_and_a_review_afterwards_is_free():
    device = Device()
    device.finish("aces-up", DEAL, LOSS)
    tab = device.finish("aces-up", DEAL, WIN)
    look_back(tab)
    again = device.tab("aces-up")
    assert (device.figures().unaided, texts(again)["result-detail"]) == (1, "")
    assert "Your first win at Aces Up." in texts(again)["result-meaning"]


def test_a_win_in_the_very_first_game_is_a_first_win():
    tab = Device().finish("aces-up", DEAL, WIN)
    assert texts(tab)["result-meaning"] == "Your first win at Aces Up."


def test_only_the_players_own_games_set_their_best():
    device = Device()
    first = device.finish("aces-up", DEAL, LOSS).session.history.cards_left
    tab = device.tab("aces-up", 26)
    make(tab, careless("aces-up", 26)[:1])
    watch_to_the_end(tab.session)
    by_hint = tab.session.history.cards_left
    assert not tab.play.ending.is_personal_best
    for deal in range(100, 200):
        left = Device().finish("aces-up", deal, careless("aces-up", deal)).session.shown_left
        if by_hint <= left < first:
            tab = device.finish("aces-up", deal, careless("aces-up", deal))
            break
    assert texts(tab)["result-title"] == "A personal best"


def test_the_shared_text_says_what_the_result_says():
    tab = Device().tab("aces-up")
    tab.new_game("easy")
    follow_hint(tab, 2)
    assert shared(tab).splitlines()[1:3] == [
        f"Still playing: {tab.session.shown_left} cards left after 0:00",
        "Easy deal · 2 hints",
    ]
    while tab.session.status == "playing":
        follow_hint(tab, 1)
    detail = texts(tab)["result-detail"]
    assert detail.startswith("Easy deal · ")
    assert shared(tab).splitlines()[1:3] == ["Won in 0:00", detail.removesuffix(".")]


def test_a_coached_game_is_called_coached():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    tab.record.settings.choose("coach", "on")
    make(tab, WIN[:1])
    think(tab.session)
    make(device.tab("aces-up"), WIN[1:])
    assert listed(device).endswith(" moves · coached")
    assert device.figures().unaided == 0
