"""Input as people type it: a value or a clear error, never a crash."""

from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards import DECK
from game.deals import LAST_DEAL, parse_deal
from game.errors import InputError
from game.notation import format_moves, parse_commented_moves, parse_deck, parse_moves
from game.rules import RULE_SETS
from game.rules.positions import parse_position
from tests.helpers import card, position

TODAY = date(2026, 7, 26)
seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)


def jumbles(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=14).map("".join)


@pytest.mark.parametrize(
    "typed",
    [
        *("20260726", "#20260726", "20,260,726", "20 260 726", "  20260726\n", "# 20260726"),
        *("20\u202f260\u00a0726", "20.260.726", "２０２６０７２６", "0020260726", "Today"),
        *("2026-07-26", "2026/7/26", "26/07/2026", "07/26/2026", "26.7.2026"),
    ],
)
def test_ways_to_type_a_deal(typed):
    assert parse_deal(typed, TODAY) == 20260726


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "missing"),
        ("0", "from 1 to 4,294,967,295"),
        ("4294967296", "no deal “4294967296”"),
        ("9" * 5000, "no deal"),
        ("-5", "not a deal number"),
        ("1.5", "not a deal number"),
        ("12,34", "not a deal number"),
        ("abc", "“abc” is not a deal number"),
        ("2026-02-30", "not a date"),
        ("03/04/2026", "day and month swapped. Type 2026-04-03 or 2026-03-04"),
    ],
)
def test_bad_deals_name_their_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_deal(typed, TODAY)


def test_ways_to_type_moves():
    typed = "\ufeff7h-X, 10♠-3.D\r\nq♥\ufe0f–f\n"
    assert format_moves(parse_moves(typed)) == "7H-x TS-3 d QH-f"


def test_a_malformed_move_is_named_with_its_number():
    with pytest.raises(InputError, match="Move 2, “7H-y”, is not a move"):
        parse_moves("d 7H-y")


def test_a_pack_must_be_whole():
    with pytest.raises(InputError, match="7H is there twice"):
        parse_deck("7H 7h", tuple(DECK))
    with pytest.raises(InputError, match="this one has 2"):
        parse_deck("7H 8H", tuple(DECK))


def test_a_position_lists_piles_from_the_bottom_and_the_stock_as_drawn():
    parsed = position("acme", "9s 8s / - / / 10♥; stock: 5C 6C; waste 7C; foundations 3D;")
    assert parsed.columns == ((card("9S"), card("8S")), (), (), (card("TH"),))
    assert parsed.stock[-1] == card("5C")
    assert [len(pile) for pile in parsed.foundations] == [1, 3, 1, 1]


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("aces-up", "7H KH 2C 9S", "4 columns"),
        ("aces-up", "7H / 7H / - / -", "7H is there twice"),
        ("aces-up", "7H / - / - / -; waste 2C", "no part “waste”"),
        ("aces-up", "7H / - / - / -; stock 2C", "4 at a time"),
        ("acme", "7H 5H / - / - / -", "5H cannot lie on 7H"),
        ("acme", "2H / - / - / -; foundations 3H", "2H is there twice"),
        ("coyote", "7H / - / - / -; reserve 2C", "no column is empty"),
    ],
)
def test_bad_positions_name_their_cause(game, text, cause):
    with pytest.raises(InputError, match=cause):
        position(game, text)


@seeded
@given(jumbles(*"0123456789-/., #", "2026", "today"))
def test_any_text_is_a_deal_or_an_error(text):
    with suppress(InputError):
        assert 1 <= parse_deal(text, TODAY) <= LAST_DEAL


@seeded
@given(jumbles("7H", "10♠", "-", "x", "f", "3", "d", " ", "."))
def test_any_text_is_moves_or_an_error(text):
    with suppress(InputError):
        moves = parse_moves(text)
        assert parse_moves(format_moves(moves, ".")) == moves


@seeded
@given(
    st.sampled_from(list(RULE_SETS.values())),
    jumbles(";stock ", ";waste ", ";foundations ", ";base ", ";pass ", "2", " 7H", " AC", " 2S"),
)
def test_any_text_is_a_playable_position_or_an_error(rules, parts):
    with suppress(InputError):
        parsed = parse_position(rules, "KS / QS / 4D / -" + parts)
        for move in rules.legal_moves(parsed):
            assert rules.status(rules.apply(parsed, move)) in ("playing", "won", "lost")


@pytest.mark.parametrize(
    "text", ["1. 7S-x 2. 3D-3 3. d", "1.7S-x 2.3D-3 3.d", "1) 7S-x, 2) 3D-3,\n10) d", "7S-x.3D-3.d"]
)
def test_moves_may_be_numbered_as_a_book_has_them(text):
    assert format_moves(parse_moves(text)) == "7S-x 3D-3 d"
    assert format_moves(parse_commented_moves(f"{{1. First.}}{text}")[0]) == "7S-x 3D-3 d"


def test_a_number_with_no_stop_after_it_is_no_move():
    with pytest.raises(InputError, match="Move 2, “3”, is not a move"):
        parse_moves("7S-x 3 d")


@pytest.mark.parametrize("text", ["٢٠٢٦٠٧٢٦", "\u200f۲۰٬۲۶۰٬۷۲۶", "२०२६-०७-२६"])
def test_a_deal_may_be_typed_in_the_digits_of_any_script(text):
    assert parse_deal(text, date(2026, 1, 1)) == 20260726


@pytest.mark.parametrize("piece", ["d.", "d ", "1", "1.", "{", "}", "{a}", "d{"])
def test_a_very_long_line_is_read_or_refused_without_being_gone_over_again_and_again(piece):
    """Were it gone over once for each character, this would take hours."""
    try:
        moves, comments = parse_commented_moves(piece * 200_000)
    except InputError as error:
        assert len(str(error)) < 200  # noqa: PT017
    else:
        assert (len(moves), len(comments)) in ((200_000, 0), (0, 0), (0, 1))
