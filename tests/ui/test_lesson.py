"""The guided game, and its offer."""

import random

import pytest

from game.lessons import PLANS
from game.messages import SENTENCES, worded
from game.notation import format_move
from game.records.statistics.results import Figures
from game.rules import RULE_SETS
from game.table import DRAW
from game.ui.learn import lesson_offer
from game.ui.screen import screen_of
from tests.helpers import Device, careless, make, think

each_game = pytest.mark.parametrize("game", PLANS)


def flags(tab):
    return screen_of(tab, Figures()).flags


def settle(session):
    think(session)
    if session.running:
        session.advance()


@each_game
def test_the_taps_that_it_asks_for_teach_every_rule_and_lead_to_a_real_game(game):
    device = Device()
    tab = device.tab(lesson=game)
    lesson, said = tab.session, []
    while not flags(tab)["study-finish"]:
        move = lesson.hinted
        said.append(lesson.message)
        lesson.tap(lesson.view.top_of(lesson.view.pile_of(move.card) if move != DRAW else "stock"))
        if "then the gap" in said[-1]:
            lesson.tap(lesson.view.top_of(move.to))
        assert lesson.history.moves[-1] == move
    for topic in PLANS[game].basics:
        sentence = SENTENCES[f"lesson.{game}_{topic}"]
        assert sum(message.startswith(sentence.split("{")[0]) for message in said) == 1
    assert len(said) == 6
    said.append(lesson.message)
    lesson.auto_finish()
    while lesson.playing_out:
        lesson.show_next()
    # At 150 words a minute, that leaves 40 s of two minutes for the taps and the finish.
    assert len(" ".join([worded(f"lesson.{game}_aim"), *said, lesson.message]).split()) <= 200
    assert (lesson.status, list(device.store)) == ("won", ["upcard:format", "upcard:guided-game"])
    tab.leave_lesson()
    assert (tab.play.rules.id, tab.play.attempt.kind) == (game, "easy")


@each_game
def test_a_player_who_often_ignores_the_pointer_still_wins(game):
    tab, chance = Device().tab(lesson=game), random.Random(1)
    lesson = tab.session
    while lesson.status != "won":
        is_contrary = lesson.history.cursor < 30 and chance.random() < 0.3
        moves = lesson.rules.legal_moves(lesson.shown) if is_contrary else [lesson.hinted]
        make(tab, [format_move(chance.choice(moves))])
        settle(lesson)
        assert lesson.message
        assert lesson.hinted or lesson.status == "won"


def test_leaving_gives_back_the_game_in_progress():
    tab = Device().tab("coyote", 9)
    make(tab, "d d")
    tab.start_lesson("acme")
    tab.leave_lesson()
    assert (tab.play.rules.id, tab.play.deal, tab.play.shown_count) == ("coyote", 9, 2)


def test_it_is_offered_only_to_a_newcomer_on_the_full_board_before_any_move():
    device = Device()
    assert not flags(device.tab(full=False))["lesson-on-offer"]
    assert not flags(device.tab("aces-up", 3))["lesson-on-offer"]
    tab = device.tab("acme")
    assert flags(tab)["lesson-on-offer"]
    make(tab, "d")
    assert not flags(tab)["lesson-on-offer"]
    device.finish("aces-up", 3, careless("aces-up", 3)).new_game()
    assert not flags(device.tab("aces-up"))["lesson-on-offer"]


def test_the_offer_stays_declined():
    device = Device()
    lesson_offer.withdraw(device.record(), RULE_SETS)
    assert not any(flags(device.tab(game))["lesson-on-offer"] for game in RULE_SETS)
