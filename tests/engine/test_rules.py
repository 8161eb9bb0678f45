"""The rules by example, and the reasons that they give."""

import pytest

from game.errors import InputError
from game.notation import format_moves
from game.records.games.history import IllegalMoveError
from game.rules import RULE_SETS, find_rules
from game.table import DRAW
from tests.helpers import card, move, played, position

STOCK = "; stock 2D 3D 4D 5D"


@pytest.mark.parametrize(
    ("tops", "going"),
    [
        ("7H / KH / 2C / 9S", "7H-x"),
        ("4C / JC / AC / 6D", "4C-x JC-x"),
        ("KS / AS / QH / TD", "KS-x"),
        ("3H / 5C / 8D / JS", ""),
        ("KH 3H / 5C / 8D / JS", ""),
    ],
)
def test_what_can_be_discarded(tops, going):
    assert format_moves(RULE_SETS["aces-up"].discardable(position("aces-up", tops))) == going


@pytest.mark.parametrize(
    ("game", "setup", "refused", "reason"),
    [
        ("aces-up", "7H / KH / 2C / 9S" + STOCK, "d", "Discard the Seven of Hearts before dealing"),
        ("aces-up", "7H / KH / 2C / 9S", "d", "The stock is empty, and there is no redeal"),
        ("aces-up", "AH / KH / 2C / 9S", "AH-x", "Aces are high, so they are never discarded"),
        ("aces-up", "7H / KH / 2C / 9S", "2C-x", "No higher Club is on top of another column"),
        ("aces-up", "7H 3C / KH / 2C / 9S", "7H-x", "The Seven of Hearts is covered"),
        ("aces-up", "7H / KH / 2C / 9S", "7H-2", "only to a gap or the discard pile"),
        ("aces-up-aces-only", "7H 3C / - / 2D / 9S", "3C-2", "Only an Ace may move"),
        ("acme", "7H / 9S / - / -", "7H-2", "Only the Eight of Spades goes on the Nine of Spades"),
        ("acme", "7H / 9S / - / -", "7H-f", "The foundation needs the Two of Hearts first"),
        ("acme", "7H 6H / 8H / - / -", "7H-2", "The Seven of Hearts is covered"),
        ("acme", "7H / 9S / - / -", "AH-3", "An Ace stays on its foundation"),
        ("acme", "7H / 9S / - / -; waste 5C; pass 2", "d", "Both passes are used up"),
        ("acme", "7H / 9S / - / -; reserve 2C 5C", "2C-f", "The Two of Clubs is not face up"),
        ("acme-classic", "3H / 9S / - / -; foundations 2H", "2H-1", "on a foundation stays there"),
        ("canfield", "7H / 8D / - / -; base 2", "7H-2", "Only a black Seven goes on the Eight"),
        ("canfield", "7H / 8S / - / -; base 8", "7H-2", "Nothing builds on the Eight of Spades"),
    ],
)
def test_refusals_name_their_cause(game, setup, refused, reason):
    rules, start = RULE_SETS[game], position(game, setup)
    assert move(refused) not in rules.legal_moves(start)
    assert reason in rules.refusal(start, move(refused))


@pytest.mark.parametrize(
    ("setup", "status"),
    [
        ("AC / AD / AH / AS", "won"),
        ("AC AD / - / AH / AS", "won"),
        ("AC / 3D / - / AS", "lost"),
        ("AC 3D / - / AH / AS", "playing"),
        ("AC / 3H / 4S / 9D" + STOCK, "playing"),
    ],
)
def test_the_end_of_aces_up(setup, status):
    assert RULE_SETS["aces-up"].status(position("aces-up", setup)) == status


def test_acme_turns_the_waste_over_once_and_keeps_its_order():
    history = played("acme", 1, "d " * 32)
    assert history.position.stock == history.positions[0].stock
    assert history.position.waste == ()
    assert DRAW not in history.rules.legal_moves(played("acme", 1, "d " * 63).position)


def test_canfield_builds_round_the_corner():
    start = position("canfield", "KH / AS / QC / 5D; base 9")
    assert {move("KH-2"), move("QC-1")} <= set(RULE_SETS["canfield"].legal_moves(start))


def test_a_run_moves_as_one_and_its_gap_refills():
    start = position("coyote", "7H 6H / 8H / 4C / 9D; reserve 3S KS")
    after = RULE_SETS["coyote"].apply(start, move("7H-2"))
    assert after == position("coyote", "KS / 8H 7H 6H / 4C / 9D; reserve 3S")


@pytest.mark.parametrize(
    ("setup", "safe"),
    [
        ("2H / 9C / 9D / 9S; foundations AH", "2H-f"),
        ("3H / 9C / 9D / 9S; foundations 2H 2C", None),
        ("3H / 9C / 9D / 9S; foundations 2H 2C 2S", "3H-f"),
        ("9H / 9C / 9D / 9S; foundations AH; waste 2H", None),
    ],
)
def test_canfield_keeps_cards_that_may_be_needed(setup, safe):
    assert RULE_SETS["canfield"].safe_move(position("canfield", setup)) == (safe and move(safe))


def test_history_undoes_redoes_and_branches():
    history = played("aces-up", 1, "4D-x d 8D-x")
    end = history.position
    assert history.seek(0)
    assert history.position.columns[2] == (card("4D"),)
    assert history.seek(99)
    assert history.position == end
    history.seek(0)
    history.play([move("4D-x")])
    assert format_moves(history.moves) == "4D-x"
    assert not history.seek(2)


def test_an_illegal_step_is_named_and_plays_nothing():
    history = played("aces-up", 1)
    with pytest.raises(IllegalMoveError, match="Move 2, 9C-x, is not allowed"):
        history.play([move("4D-x"), move("9C-x")])
    assert history.moves == []


def test_games_are_found_as_typed():
    assert find_rules(" Aces Up ").id == "aces-up"
    with pytest.raises(InputError, match="no game “patience”"):
        find_rules("patience")
