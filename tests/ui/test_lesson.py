"""The guided game, and its offer."""

import random

import pytest

from game.cards import CODES
from game.lessons import PLANS
from game.lessons.topics import basics_of
from game.lessons.wording import explanation
from game.messages import card_name
from game.notation import format_move, parse_moves
from game.publishing.steps import described_steps
from game.records.statistics.results import Figures
from game.rules import RULE_SETS
from game.table import DRAW
from game.ui.learn import lesson_offer
from game.ui.screen import screen_of
from tests.helpers import FIRST_SIX, Device, careless, make, think

each_game = pytest.mark.parametrize("game", RULE_SETS)


def flags(tab):
    return screen_of(tab, Figures()).flags


def settle(session):
    think(session)
    if session.running:
        session.advance()


def play_out(lesson):
    lesson.auto_finish()
    while lesson.playing_out:
        lesson.show_next()


def do_as_told(lesson):
    """Tap what it points at, and a second time where it says so."""
    move, said, view = lesson.hinted, lesson.message, lesson.view
    lesson.tap(view.top_of("stock") if move == DRAW else lesson.rules.origin(view, move))
    if " then " in said or "stock twice" in said:
        lesson.tap(view.top_of("stock" if move == DRAW else lesson.rules.target(view, move)))
    assert lesson.history.moves[-1] == move, said


@each_game
def test_the_taps_that_it_asks_for_teach_every_rule_and_lead_to_a_real_game(game):
    device = Device()
    tab = device.tab(lesson=game)
    lesson, said = tab.session, []
    assert lesson.rules is RULE_SETS[game]
    while "finish" not in lesson.strip.buttons:
        if "next-rule" in lesson.strip.buttons:
            play_out(lesson)
        said.append(lesson.message)
        do_as_told(lesson)
    for topic in basics_of(lesson.rules):
        rule = explanation(lesson.rules, lesson.history.position, topic)
        assert sum(rule in message for message in said) == 1, rule
    said += [lesson.strip.title, lesson.message]
    play_out(lesson)
    assert len(" ".join([*said, lesson.message]).split()) <= 200
    assert (lesson.status, list(device.store)) == ("won", ["upcard:format", "upcard:guided-game"])
    tab.leave_lesson()
    assert tab.play.rules.id == game


@pytest.mark.parametrize(
    ("game", "its_own", "anothers"),
    [
        ("acme", "in suit", "alternat"),
        ("canfield", "alternat", "from the Ace"),
        ("bakers-game", "in suit", "alternat"),
        ("klondike-3", "three", "free cell"),
    ],
)
def test_it_teaches_its_own_rules_and_not_its_relatives(game, its_own, anothers):
    rules = RULE_SETS[game]
    start = rules.start(PLANS[game].deal)
    told = " ".join(explanation(rules, start, topic) for topic in basics_of(rules))
    assert its_own in told
    assert anothers not in told


def test_a_rule_that_the_player_meets_unasked_is_still_explained():
    tab = Device().tab(lesson="pyramid")
    lesson, said = tab.session, []
    make(tab, "KC-x KH-x")  # The stock's King, before anything has been said of the stock.
    while "finish" not in lesson.strip.buttons:
        settle(lesson)
        said.append(lesson.message)
        make(tab, [format_move(lesson.hinted)])
        settle(lesson)
    assert any("top card of the stock is in play" in words for words in said)


def test_the_pictures_for_the_wait_show_moves_of_each_games_own_guided_game():
    for game, steps in described_steps().items():
        line = parse_moves(PLANS[game].line)
        assert len(steps) >= 2
        for step in steps:
            shown = " ".join(step["piles"].values()).split()
            arrows = [word for word in step["mark"].split() if "-" in word]
            assert set(parse_moves(" ".join(arrows))) <= set(line), step
            named = {code for card, code in enumerate(CODES) if card_name(card) in step["text"]}
            assert named <= set(shown), step


@pytest.mark.parametrize("game", [*FIRST_SIX, "klondike", "freecell", "golf", "pyramid"])
def test_a_player_who_often_ignores_the_pointer_still_wins(game):
    tab, chance = Device().tab(lesson=game), random.Random(1)
    lesson = tab.session
    while lesson.status != "won":
        is_contrary = lesson.history.cursor < 20 and chance.random() < 0.3
        moves = lesson.rules.legal_moves(lesson.shown) if is_contrary else [lesson.hinted]
        make(tab, [format_move(chance.choice(moves))])
        settle(lesson)
        assert lesson.message
        assert lesson.hinted or lesson.status == "won"


def test_leaving_gives_back_the_game_in_progress():
    tab = Device().tab("coyote", 9)
    make(tab, "d d")
    tab.start_lesson(RULE_SETS["coyote"])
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
