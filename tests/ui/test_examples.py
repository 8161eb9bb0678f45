"""Worked examples, marks, unnamed cards, and what a board says of a mistake in its attributes."""

import re

import pytest

from game.cards import CODES, UNSEEN
from game.notation import format_moves
from game.rules import RULE_SETS
from game.rules.positions import format_position, parse_position
from game.table import Slot, view_of
from game.ui.learn import study_buttons
from game.ui.review.replay import Replay
from tests.helpers import Device, card, careless, make, position, random_positions, texts, winning

TABLE = "5S AS / 3D AH / - / AC"
LINE = "{Look, first.} AS-3 {Now <b>5S</b> can go, at last. Really.} 5S-x AH-1"
DEAL, WIN = winning("aces-up")


def example(**request):
    return Device().tab("aces-up", position=TABLE, moves=LINE, full=False, **request)


def test_each_move_shows_its_comment_as_it_was_typed_or_else_says_what_it_was():
    session, said = example().session, []
    for _ in range(3):
        said.append(session.message)
        assert session.step_by_key("ArrowRight")
    assert said == [
        "Look, first.",
        "Now <b>5S</b> can go, at last. Really.",
        "Discard the Five of Spades.",
    ]


def test_the_reader_leaves_the_line_and_comes_back_to_the_same_move():
    tab = example(start="1")
    session = tab.session
    make(tab, "5S-x")  # The line's own move.
    assert (session.left_at, texts(tab)["study-steps"]) == (None, "2/3")
    make(tab, "AC-1 AH-4")
    assert not session.step_by_key("ArrowLeft")
    session.undo()
    assert format_moves(session.history.moves) == "AS-3 5S-x AC-1"
    study_buttons.rejoin_line(tab)
    session.redo()
    assert format_moves(session.history.moves) == "AS-3 5S-x AH-1"
    tab.restart()
    assert session.place == 1


def test_a_deal_with_plain_moves_is_still_a_replay_and_with_a_start_an_example():
    moves = ".".join(WIN)
    assert isinstance(Device().tab("aces-up", DEAL, moves=moves).session, Replay)
    session = Device().tab("aces-up", DEAL, moves=moves, start=str(len(WIN))).session
    assert (session.deal, session.state) == (DEAL, "won")


def test_marks_follow_cards_while_they_are_face_up():
    tab = Device().tab("acme", position="7H / - / - / -; stock 6H", mark="7h, 6H Stock fc")
    assert [what for what, _ in tab.session.highlights] == [card("7H"), "stock", "fC"]
    make(tab, "d")
    assert (card("6H"), "note") in tab.session.highlights


def test_a_diagrams_marks_work_on_a_board_and_each_bad_one_is_named_without_stopping_it():
    bad = ["waste", "foundations", "9H", "9H-x", "AS-f", "d", "??"]
    session = example(mark=" ".join(["1", *bad, "AH-3"])).session
    assert [what for what, _ in session.highlights] == ["1", card("AH"), "3"]
    assert re.findall("“(.*?)”", session.take_complaint()) == bad
    assert session.state == "playing"


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"position": "7H / KH / 2C"}, "4 columns"),
        ({"position": "7H / KH / 2X / -"}, "“2X” is not a card"),
        ({"position": TABLE, "moves": "AS-3 AH-x"}, "Move 2, AH-x, is not allowed"),
        ({"position": TABLE, "moves": "AS-3 {Oops 5S-x"}, "“{Oops 5S-x” has no partner"),
        ({"position": TABLE, "moves": "AS-3 (Oops}"}, "has no partner"),
        ({"position": TABLE, "moves": "{Words}"}, "no move"),
        ({"position": TABLE, "moves": "AS-3", "start": "2"}, "from 0 to 1, not “2”"),
        ({"position": TABLE, "start": "1"}, "“start” is for a worked example"),
        ({"position": TABLE, "goal": "triumph"}, "“triumph” is not a goal"),
        ({"position": TABLE, "goal": "left 2"}, "met before any move"),
        ({"position": TABLE, "goal": "left 1", "moves": "AH-3"}, "they end with 1 to go"),
        ({"goal": "win"}, "“goal” needs a “position” or a “deal”"),
        ({"lesson": "bridge"}, "no game “bridge”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named_over_an_empty_table_and_never_the_readers_last_game(asked, cause):
    device = Device()
    device.finish("aces-up", DEAL, WIN)
    session = device.tab("aces-up", full=False, **asked).session
    session.tap(Slot("stock", -1))
    assert cause in session.message
    assert (session.state, session.warning, session.shown.cards()) == ("error", True, [])


def test_an_unnamed_card_in_a_column_is_face_down_until_it_is_uncovered():
    tab = Device().tab("aces-up", position="?? ?? 7H / KH / 2C / -; stock ?? ?? ?? ??")
    assert tab.session.shown.columns[0] == (UNSEEN, UNSEEN, card("7H"))
    make(tab, "7H-x")
    assert [each == UNSEEN for each in tab.session.shown.columns[0]] == [True, False]


def test_unnamed_cards_are_spare_ones_and_the_same_in_every_release():
    filled = position("acme", "KH / - / - / -; reserve ?? KS; stock ?; foundations KC JD QH QS")
    assert sorted(filled.cards()) == list(range(52))
    stock = position("aces-up", "AC 7H / AD KH / AH AS 2C / -; stock ?? ?? ?? ??").stock
    assert [CODES[each] for each in stock] == ["8H", "4D", "9C", "7D"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("?? 7H / - / - / -", "a column is a run"),
        ("7H / - / - / -; foundations ??", "face up"),
        ("KH / - / - / -; stock ?? ??; foundations KC QD QH KS", "2 unnamed cards, but .* only 1"),
    ],
)
def test_an_unnamed_card_that_cannot_be_played_with_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        position("acme", text)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_copied_position_reads_back_as_it_was(rules):
    def in_play(position):
        """A written position does not say in what order cards were discarded."""
        return position.with_piles(discard=()) if rules.discards else position

    def as_a_set(position):
        return in_play(position)._replace(left_out=())

    for real in list(random_positions(rules, 7))[::9]:
        copy = parse_position(rules, format_position(rules, real))
        assert in_play(copy) == in_play(real)
        blind = parse_position(rules, format_position(rules, view_of(real)))
        assert as_a_set(view_of(blind)) == as_a_set(view_of(real))


def test_copying_the_players_own_game_gives_no_card_away():
    assert study_buttons.position_text(Device().tab("acme", 5)).count("??") == 31 + 12


def test_a_board_in_an_article_does_not_open_on_a_finished_game():
    device = Device()
    device.finish("aces-up", DEAL, careless("aces-up", DEAL))
    assert device.tab("aces-up", full=False).play.attempt.is_untouched
    assert device.tab("aces-up").play.status == "lost"


def test_a_board_set_to_todays_deal_offers_the_other_game_that_was_begun_on_it():
    device = Device()
    tab = device.tab("acme", "today", full=False)
    tab.ask_for(77)
    make(tab, "d")
    tab = device.tab("acme", "today", full=False)
    assert texts(tab)["stranded"] == "Deal 77 is unfinished."
    study_buttons.resume_stranded(tab)
    assert (tab.play.deal, tab.play.shown_count, texts(tab)["stranded"]) == (77, 1, "")
