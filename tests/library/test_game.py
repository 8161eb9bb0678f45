import copy
import gc
import subprocess
import sys
from datetime import date

import pytest

import upcard
from game.cards import CODES, UNSEEN, shuffled
from game.rules import RULE_SETS
from game.table import Position
from tests.helpers import DATA, winning


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_known_line_wins_and_can_be_undone(name):
    deal, line = winning(name)
    game = upcard.Game(name, deal=deal)
    start = game.view()
    for move in line:
        assert move in game.legal_moves()
        game.play(move.lower())
    assert (game.status, game.left, game.moves, game.hint()) == ("won", 0, line, None)
    assert [game.undo() for _ in line] == line[::-1]
    assert game.view() == start


def test_ways_to_name_a_deal():
    pack = ",".join(CODES[card] for card in shuffled(20260726))
    deals = 20260726, "#20,260,726", "2026/07/26", date(2026, 7, 26), pack
    assert len({str(upcard.Game(" Acme ", deal).solve(500)) for deal in deals}) == 1
    assert len({upcard.Game("acme", deal).view() for deal in deals}) == 1
    random = upcard.Game()
    assert upcard.Game(deal=random.deal).view() == random.view()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "spider"}, "no game “spider”"),
        ({"game": 3}, "A game is a name"),
        ({"deal": 0}, "no deal “0”"),
        ({"deal": -1}, "not a deal number"),
        ({"deal": 2**32}, "no deal"),
        ({"deal": 1.5}, "not 1.5"),
        ({"deal": True}, "not True"),
        ({"deal": 1, "position": "7H / KH / 2C / -"}, "not from both"),
        ({"position": ["7H"]}, "A position is text"),
        ({"position": "7H / KH"}, "4 columns"),
    ],
)
def test_a_bad_start_names_its_cause(arguments, cause):
    with pytest.raises(upcard.InputError, match=cause):
        upcard.Game(**arguments)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("QS-x", "QS-x is not allowed. No higher Spade is on top"),
        ("7S-y", "'7S-y' is not a move"),
        ("7S-x 3D-x", "is 2 moves. Give one at a time"),
        ("", "'' is not a move"),
        (None, "None is not a move"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(move, cause):
    game = upcard.Game("aces-up", deal=3)
    with pytest.raises(upcard.IllegalMove, match=cause):
        game.play(move)
    assert (game.moves, game.left) == ([], 48)


def test_a_position_is_read_back_under_the_rules_of_its_game():
    for rules in upcard.games():
        game = upcard.Game(rules, 5)
        assert upcard.Game(game.rules, position=game.position).position == game.position


def test_other_slips_name_their_cause():
    with pytest.raises(upcard.IllegalMove, match="no move to undo"):
        upcard.Game().undo()
    with pytest.raises(upcard.InputError, match="budget"):
        upcard.Game().solve(budget=0)
    with pytest.raises(upcard.InputError, match="no house rule “pases”"):
        upcard.rules("acme", pases=3)


@pytest.mark.parametrize("duplicate", [upcard.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_on_by_itself(duplicate):
    game = upcard.Game("aces-up", deal=3)
    twin = duplicate(game)
    twin.play("7S-x")
    twin.moves.clear()
    assert (game.moves, game.left, twin.moves, twin.left) == ([], 48, ["7S-x"], 47)


def test_a_view_looks_ahead_only_as_far_as_it_has_seen():
    view = upcard.Game("acme", deal=5).view()
    assert view.after("2D-f").piles["fD"] == ["AD", "2D"]
    assert view.after("2C-f") is view.after("d") is None
    assert upcard.Game("coyote", deal=5).view().after("2D-f") is None, "a refill turns up a card"


def everything_held_by(thing):
    held, waiting = {}, [thing]
    while waiting:
        each = waiting.pop()
        if id(each) not in held and not isinstance(each, type):
            held[id(each)] = each
            waiting += gc.get_referents(each)
    return list(held.values())


@pytest.mark.parametrize("name", RULE_SETS)
def test_no_unseen_card_and_no_deal_number_can_be_reached_through_a_view(name):
    views = []
    with pytest.raises(upcard.PlayerError):
        upcard.autoplay(views.append, name, [987_654])
    # The rules are the same for every deal.
    held = everything_held_by(
        [each for each in vars(views[0]).values() if each is not views[0].rules]
    )
    (position,) = [each for each in held if isinstance(each, Position)]
    assert position.cards().count(UNSEEN) == len(views[0].unseen)
    assert {*position.stock[:-1], *position.reserve[:-1]} <= {UNSEEN}
    assert 987_654 not in held
    assert not [each for each in held if callable(each) or isinstance(each, upcard.Game)]


def test_a_script_called_game_is_told_what_is_wrong(tmp_path):
    (tmp_path / "game.py").write_text("import upcard")
    paths = [str(DATA.parents[1] / "game/library/top_level")]
    program = f"import sys; sys.path += {paths}; import game"
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert b"game.py hides this checkout" in run.stderr
