"""What a tap means in the games that make the obvious move, and what is said of it."""

import pytest

from game.notation import format_moves
from game.rules import RULE_SETS
from game.table import Slot
from game.ui.input.cursor import Cursor
from game.ui.learn.practice import Practice
from game.ui.table import speech
from game.ui.table.picture import picture_of
from tests.helpers import MORE_WINS, Device, make, think, winning

PYRAMID = " / ".join(["-"] * 19 + ["5C", "-"] + ["9S", "4H", "KD", "4D", "8C", "2C", "JS"])


def after_taps(game, text, *slots):
    session = Practice(RULE_SETS[game], text)
    for pile, depth in slots:
        session.tap(session.view.top_of(pile) if depth is None else Slot(pile, depth))
    return session


@pytest.mark.parametrize(
    ("game", "text", "taps", "line"),
    [
        ("klondike", "?? KS QH / - / 9C / 2C / 3C / 4C / 5C", [("1", 1)], "KS-2"),
        (
            "klondike",
            "TH / 2C 2D / TD / 9S / - / - / -".replace("2C 2D", "2D"),
            [("4", 0), ("1", 1)],
            "9S-1 9S-3",
        ),
        ("freecell", "5C 9S / - / KC / KD / KH / KS / QC / QD", [("1", 1), ("c1", 0)], "9S-c 9S-2"),
        ("freecell", "5C 9S 8H / - / KC / KD / KH / KS / QC / QD", [("1", 1)], "9S-2"),
        (
            "spider-2",
            "2S 9S / TH / - / TS / 5S 9S" + " / KS" * 3 + " / KH" * 2,
            [("5", 1)],
            "5:9S-4",
        ),
        ("golf", "5S 9C / - / - / - / - / - / -; waste TS", [("1", 1)], "9C-x"),
        ("pyramid", PYRAMID, [("24", 0), ("27", 0)], "KD-x JS-2C"),
        ("pyramid", PYRAMID, [("22", 0)], ""),
        ("pyramid", PYRAMID, [("22", 0), ("25", 0)], "9S-4D"),
        ("pyramid", f"{PYRAMID}; stock 3S 5S", [("stock", None)] * 2, "d"),
        ("pyramid", f"{PYRAMID}; stock 5S", [("stock", None), ("26", 0)], "8C-5S"),
        ("pyramid", f"{PYRAMID}; stock 5S 3S", [("stock", None)] * 2, "d"),
    ],
)
def test_a_tap_makes_the_obvious_move(game, text, taps, line):
    assert format_moves(after_taps(game, text, *taps).history.moves) == line


def test_a_tap_on_a_face_down_card_moves_nothing_and_names_nothing():
    session = after_taps("klondike", "[KS] AH / - / - / - / - / - / -", ("1", 0))
    assert (session.history.moves, session.message) == ([], "That card is face down")


@pytest.mark.parametrize("game", [game for game in MORE_WINS if RULE_SETS[game].foundations])
def test_auto_finish_is_offered_only_once_the_rest_is_routine(game):
    deal, line = winning(game)
    tab = Device().tab(game, deal)
    think(tab.session)
    while not tab.session.finish.line:
        make(tab, [line.pop(0)])
        think(tab.session)
    assert tab.session.history.move_count > 15
    tab.session.auto_finish()
    assert tab.session.history.status == "won"


def test_a_screen_reader_hears_backs_counted_and_only_the_places_in_play():
    klondike, peaks = RULE_SETS["klondike"], RULE_SETS["tripeaks"]
    column = speech.whole_pile(klondike, Practice(klondike, 1).view, "4")
    assert column == "Column 4, from the top: Two of Clubs, three face-down cards"
    session = Practice(peaks, 1)
    assert speech.top_cards(peaks, session.view).count("Place") == 10
    session.tap(Slot("22", 0))
    session.draw()
    assert "Place 12" not in speech.top_cards(peaks, session.view)


def test_the_cursor_passes_over_places_that_are_empty_or_face_down():
    rules = RULE_SETS["tripeaks"]
    session = Practice(rules, 1)
    session.tap(Slot("22", 0))
    picture, cursor, met = picture_of(rules, session.view), Cursor("waste"), []
    for key in ("ArrowRight", "3", "ArrowRight", "9", "0"):
        cursor = cursor.moved(key, rules, picture, mirrored=False)
        met.append(cursor.pile)
    assert met == ["19", "21", "23", "28", "28"]
