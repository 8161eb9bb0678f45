import pytest

from game.notation import format_moves
from game.rules import RULE_SETS
from game.table import Slot, view_of
from game.ui.events import Refused
from game.ui.input.cursor import Cursor, stops_of
from game.ui.input.keys import command_for, latin_key
from game.ui.learn.practice import Practice
from game.ui.table import speech
from game.ui.table.picture import picture_of
from tests.helpers import FIRST_SIX, Device, card, make, position, slot, think, winning


def table(game, text):
    return Practice(RULE_SETS[game], text)


def tap(session, target):
    """A card, or the name of a pile."""
    is_pile = target in session.rules.piles
    session.tap(session.view.top_of(target) if is_pile else slot(session, target))
    return format_moves(session.history.moves)


def narration(session):
    return speech.narration(session.take_events(), session.history, session.deal, session.shown)


def test_a_tap_discards_and_a_practice_board_says_why():
    session = table("aces-up", "7H / KH / 2C / 9S")
    assert tap(session, "7H") == "7H-x"
    assert session.message == "Yes: the King of Hearts beats the Seven of Hearts"
    assert session.shown.pile("discard") == (card("7H"),)


def test_a_tap_alone_never_spends_a_gap():
    session = table("aces-up", "2C 9S / KH / - / 3D")
    assert (tap(session, "9S"), session.selected) == ("", Slot("1", 1))
    assert tap(session, "3") == "9S-3"


def test_a_tap_prefers_the_foundation_then_the_only_build():
    session = table("acme", "3H / 9S / - / KD; waste 8S 2H")
    assert tap(session, "2H") == "2H-f"
    assert tap(session, "8S") == "2H-f 8S-2"


def test_a_tap_with_two_builds_waits_for_a_choice():
    session = table("canfield", "9H / 9D / KC / 2S; waste 8S; base 5")
    assert tap(session, "8S") == ""
    assert tap(session, "9D") == "8S-2"


def test_the_stock_refuses_while_a_discard_waits():
    session = table("aces-up", "7H / KH / 2C / 9S; stock 2D 3D 4D 5D")
    assert tap(session, "stock") == ""
    assert session.message == "Discard the Seven of Hearts before dealing"
    assert Refused(Slot("1", 0)) in session.take_events()


def test_enter_picks_up_puts_down_and_twice_plays():
    session = table("aces-up", "2C 7H / KH / - / 3D")
    session.press(Slot("1", 1))
    assert (
        session.message
        == "Picked up the Seven of Hearts. It can go to the discard pile or column 3"
    )
    session.press(Slot("3", -1))
    session.press(Slot("3", 0))
    session.press(Slot("3", 0))
    assert format_moves(session.history.moves) == "7H-3 7H-x"
    session.press(Slot("1", 0))
    session.press(Slot("1", 0))
    assert (session.selected, session.message) == (None, "The Two of Clubs is back in its place")


def test_one_undo_reverses_a_move_and_its_refill():
    session = table("coyote", "2H / 9S / 5C / KD; reserve 4D 7C")
    start = session.shown
    tap(session, "2H")
    assert session.shown.columns[0] == (card("7C"),)
    session.undo()
    assert session.shown == start


@pytest.mark.parametrize("game", FIRST_SIX)
def test_auto_finish_is_offered_once_nothing_is_unseen_and_is_one_step(game):
    deal, line = winning(game)
    tab = Device().tab(game, deal)
    session = tab.session
    while not session.finish.line:
        make(tab, [line.pop(0)])
        think(session)
    before = session.shown
    session.auto_finish()
    assert session.history.status == "won"
    session.undo()
    assert session.shown == before


def test_safe_moves_follow_a_move_only_when_that_is_turned_on():
    deal, line = winning("aces-up")
    tab = Device().tab("aces-up", deal)
    make(tab, line[: line.index("d")])
    tab.record.settings.choose("safe-moves", "automatic")
    session, deals = tab.session, 0
    while session.history.position.stock:
        session.draw()
        deals += 1
    assert (deals, session.history.cursor) == (12, line.index("d") + 12)
    assert session.history.move_count > session.history.cursor


@pytest.mark.parametrize(
    ("key", "held", "command"),
    [
        ("u", "", "undo"),
        ("Z", "", "undo"),
        ("z", "control", "undo"),
        ("Z", "control shift", "redo"),
        ("r", "control", None),
        ("f", "control", None),
        ("ArrowLeft", "alt", None),
        ("h", "no-letters", None),
        (" ", "no-letters", "draw-or-pause"),
        ("z", "control no-letters", "undo"),
    ],
)
def test_keys(key, held, command):
    modifiers = {name: name in held for name in ("control", "shift", "alt")}
    assert command_for(key, **modifiers, letters="no-letters" not in held) == command


@pytest.mark.parametrize(
    ("key", "code", "control", "command"),
    [
        ("г", "KeyU", False, "undo"),  # Russian
        ("я", "KeyZ", True, "undo"),
        ("η", "KeyH", False, "hint"),  # Greek
        ("ר", "KeyR", False, "redo"),  # Hebrew
        ("لا", "KeyB", False, None),  # Arabic
        ("Process", "KeyN", False, "new-game"),  # An input method
        ("é", "Digit2", False, "move-cursor"),  # French
        ("z", "KeyW", True, "undo"),
        ("w", "KeyZ", True, None),
        (";", "KeyZ", False, None),  # Dvorak
        ("à", "KeyZ", False, None),  # Bépo
        ("u", "", False, "undo"),  # A keyboard on the screen
    ],
)
def test_keys_work_on_any_layout(key, code, control, command):
    key = latin_key(key, code, shift=False)
    assert command_for(key, control=control, shift=False, alt=False, letters=True) == command


def test_the_cursor_goes_round_the_piles_and_along_a_run():
    rules = RULE_SETS["coyote"]
    picture = picture_of(rules, view_of(position("coyote", "9S 8S / 2D / 5C / KD; reserve 7C")))
    cursor, met = Cursor(), []
    for key in ("ArrowUp", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowUp", "4"):
        cursor = cursor.moved(key, rules, picture, mirrored=False)
        pile, depth = cursor.slot(picture)
        met.append(picture[pile][depth])
    assert met == list(map(card, ["9S", "9S", "8S", "7C", "7C", "KD"]))
    assert Cursor("stock").moved("ArrowLeft", rules, picture, mirrored=False).pile == "fS"
    mirrored = stops_of(RULE_SETS["aces-up"], {}, mirrored=True)
    assert mirrored == ["discard", "1", "2", "3", "4", "stock"]


def test_narration_tells_the_move_and_what_it_uncovered():
    session = table("acme", "3H / 9S / - / KD; reserve 4D 7C 8S; stock 5D")
    tap(session, "8S")
    assert narration(session) == "Eight of Spades to column 2. Reserve, Seven of Clubs, 2 cards"
    session.draw()
    assert narration(session) == "Stock turned. Waste, Five of Diamonds"


def test_reading_out_names_no_hidden_card():
    rules, table = (
        RULE_SETS["acme"],
        position("acme", "3H / 9S 8S / - / KD; reserve 4D 7C; stock 5D"),
    )
    said = [speech.top_cards(rules, table), speech.legal_moves(rules, table)]
    said += [speech.whole_pile(rules, table, pile) for pile in rules.piles]
    assert "Column 2, from the top: Eight of Spades, Nine of Spades" in said
    assert not any(hidden in " ".join(said) for hidden in ("Four of Diamonds", "Five of Diamonds"))


def test_a_stock_card_that_comes_into_play_is_announced():
    session = table("pyramid", "7D" + " / -" * 27 + "; stock AS 5C 6H")
    tap(session, "stock")
    assert "Stock, Five of Clubs" in narration(session)


def test_the_card_under_a_finished_suit_is_announced():
    text = (
        "[JH] KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / 4H AS" + " / 9H" * 2 + " / ?? TH" + " / -" * 5
    )
    session = table("spider-2", text)
    tap(session, "AS")
    assert "Column 1, Jack of Hearts" in narration(session)
