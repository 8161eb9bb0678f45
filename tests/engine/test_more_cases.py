"""The twelve later rule sets, against cases that were worked out from the rules alone."""

import pytest

from game.cards import CODES
from game.notation import format_move, format_moves
from game.rules import RULE_SETS
from game.table import unseen_count, view_of
from tests.helpers import MORE_CASES, MORE_WINS, move, played, position

POSITIONS = [(game, case) for game, cases in MORE_CASES.items() for case in cases["positions"]]


def codes(pile):
    return " ".join(CODES[card] for card in pile)


def sequences(rules, start, length):
    moves = rules.legal_moves(start)
    if length == 1:
        return len(moves)
    return sum(sequences(rules, rules.apply(start, each), length - 1) for each in moves)


@pytest.mark.parametrize("game", MORE_CASES)
def test_deal_1(game):
    start = RULE_SETS[game].start(1)
    dealt = {"piles": list(map(codes, start.columns)), "waste": codes(start.waste)}
    assert dealt | {"stock": codes(start.stock[::-1])} == MORE_CASES[game]["deal 1"]


@pytest.mark.parametrize(("game", "case"), POSITIONS)
def test_a_position_has_its_score_its_unseen_cards_and_its_moves(game, case):
    history = played(game, case["deal"], case["line"])
    rules, now = history.rules, history.position
    assert format_moves(history.moves) == case["line"]
    assert (history.cards_left, unseen_count(view_of(now))) == (case["left"], case["unseen"])
    assert sorted(map(format_move, rules.legal_moves(now))) == sorted(case["legal"].split())
    assert [sequences(rules, now, length) for length in (1, 2, 3)] == case["sequences"]


@pytest.mark.parametrize("game", MORE_WINS)
def test_a_game_that_goes_on_to_be_won_is_never_called_lost(game):
    history = played(game, **MORE_WINS[game])
    statuses = list(map(history.rules.status, history.positions))
    assert statuses == ["playing"] * history.move_count + ["won"]


TWINS = "9S / 9S / TS / - / 2S / 2S / 2S / 2S / 2S / 2S"
CELLS = "9S 8H 7S / TH / TD / KC / KD / KH / KS / QC; cells 2C - 3C 4C"
PYRAMID = " / ".join(["-"] * 19 + ["5C", "-"] + ["9S", "4H", "KD", "-", "8C", "2C", "-"])


@pytest.mark.parametrize(
    ("game", "text", "typed", "written"),
    [
        ("spider-1", TWINS, "2:9♠-3", "2:9S-3"),
        ("spider-1", TWINS, "3:10s-4", "TS-4"),
        ("freecell", CELLS, "7S-c2", "7S-c"),
        ("freecell", CELLS.replace("3C", "-"), "7s-C3", "7S-c3"),
        ("pyramid", PYRAMID, "4h-9s", "9S-4H"),
        ("forty-thieves", "AS" + " / -" * 9 + "; waste AS", "W:AS-f", "w:AS-f"),
    ],
)
def test_a_move_is_written_one_way_however_it_is_typed(game, text, typed, written):
    assert format_move(RULE_SETS[game].legal(position(game, text), move(typed))) == written


@pytest.mark.parametrize(
    ("game", "text", "typed", "reason"),
    [
        ("spider-1", TWINS, "9S-3", "Two cards could make that move. Say which: 1:9S-3 or 2:9S-3"),
        ("spider-1", TWINS, "5:9S-3", "The Nine of Spades is not face up in that pile"),
        ("spider-1", TWINS, "TS-f", "Only a whole suit leaves the table"),
        ("spider-1", TWINS, "TS-11", "There is no column 11"),
        ("spider-1", TWINS.replace("TS", "JS TS") + "; stock" + " ?" * 10, "d", "Fill every gap"),
        ("spider-2", TWINS.replace("TS", "TH 9S").replace("2S", "-"), "TH-4", "a run in one suit"),
        ("freecell", CELLS, "9S-2", "There is room to move only two cards"),
        ("freecell", CELLS, "7S-c1", "A free cell holds only one card"),
        ("freecell", CELLS, "2C-c", "only to a column or a foundation"),
        ("freecell", CELLS, "d", "This game has no stock"),
        ("klondike", "?? QS / - / - / - / - / - / -", "QS-2", "Only a King may move to a gap"),
        ("golf", "AS / - / - / - / - / - / -; waste KS", "AS-x", "is not one above or below"),
        ("golf", "AS / - / - / - / - / - / -; waste KS", "KS-1", "on the waste stays there"),
        ("pyramid", PYRAMID, "9S-2C", "do not add up to 13"),
        ("pyramid", PYRAMID, "8C-5C", "The Five of Clubs is covered"),
        ("pyramid", PYRAMID, "9S-x", "goes only in a pair"),
    ],
)
def test_a_refusal_says_why(game, text, typed, reason):
    rules, start = RULE_SETS[game], position(game, text)
    assert rules.legal(start, move(typed)) is None
    assert reason in rules.refusal(start, move(typed))


def test_a_deal_can_finish_a_suit_and_turn_up_the_card_beneath():
    columns = "[5S] KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S" + " / ??" * 9
    start = position("spider-1", f"{columns}; stock AS" + " ??" * 9)
    after = view_of(RULE_SETS["spider-1"].apply(start, move("d")))
    assert (codes(after.columns[0]), len(after.pile("fS"))) == ("5S", 13)
