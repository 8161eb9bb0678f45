from datetime import date
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards import CODES
from game.rules import RULE_SETS
from game.ui import links
from game.ui.screen import screen_of
from tests.helpers import Device, make, winning

DEAL, WIN = winning("aces-up")


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"game": "spider"}, "spider"),
        ({"deal": "0"}, "There is no deal “0”"),
        ({"deal": "03/04/2026"}, "swapped"),
        ({"moves": "d"}, "no deal number"),
        ({"deal": DEAL, "moves": f"{WIN[0]}.AS-x"}, "Move 2, AS-x, is not allowed"),
        ({"deal": DEAL, "moves": "d." * 5001}, "more than 5,000 moves"),
    ],
)
def test_a_bad_link_names_its_cause_and_costs_nothing(asked, cause):
    device = Device()
    make(device.tab("aces-up", DEAL), WIN[:3])
    stored = dict(device.store)
    session = device.tab(**asked).session
    assert cause in session.message
    assert (session.deal, session.history.cursor) == (DEAL, 3)
    assert device.store == stored


def test_a_replay_steps_to_the_end_and_stores_nothing():
    device = Device()
    query = parse_qs(
        links.query(
            RULE_SETS["aces-up"], DEAL, Device().finish("aces-up", DEAL, WIN).session.history.moves
        )[1:]
    )
    replay = device.tab(**{name: value for name, (value,) in query.items()}).session
    replay.play_or_pause()
    while replay.running:
        replay.advance()
    assert (replay.status, replay.message) == ("won", "End of the replay: won")
    assert device.store == {}


def test_the_shared_text_has_the_result_and_no_card():
    play = Device().finish("aces-up", DEAL, WIN, seconds=61).play
    text = links.share_text(play, date(2026, 7, 26), "https://example.org/index.html")
    assert text.splitlines() == [
        f"Upcard: Aces Up, deal #{DEAL}",
        "Won in 1:01",
        f"https://example.org/index.html?game=aces-up&deal={DEAL}",
    ]


def test_an_untouched_deal_is_shared_as_an_invitation():
    text = links.share_text(Device().tab("acme", 5).play, date(2026, 7, 26), "index.html")
    assert text == "Upcard: Acme, deal #5\nCan you win this one?\nindex.html?game=acme&deal=5"


def test_without_a_site_a_game_is_shared_in_words():
    tab = Device().tab("aces-up", 3)
    make(tab, "3D-x")
    text = links.share_text(tab.play, date(2026, 7, 26), "")
    assert text.endswith("\nOpen Upcard, choose Aces Up, and play deal #3.")
    replay = links.replay_text(tab.play, "")
    assert replay == "Upcard: Aces Up, deal #3. Moves: 3D-x"


@pytest.mark.parametrize(
    "typed", ["Deal #5", "deal 5", "DEAL: #5.", "Easy deal #5", "Game no. 5", "№5", "# 5", "5."]
)
def test_a_deal_is_read_as_people_copy_or_type_it(typed):
    assert Device().tab("acme", typed).session.deal == 5


@pytest.mark.parametrize(
    "target", ["mailto:help@example.org", "https://example.org/new?labels=bug#top"]
)
def test_a_report_link_carries_the_report(target):
    assert parse_qs(urlsplit(links.report_link(target, "7H-x & é\n")).query)["body"] == [
        "7H-x & é\n"
    ]


WORDS = st.sampled_from(
    [*CODES, *WIN[:9], *RULE_SETS, "/", "-", ";", "stock", "base", "7", "today"]
)
TEXT = st.none() | st.text(max_size=12) | st.lists(WORDS, max_size=9).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(TEXT | st.sampled_from(list(RULE_SETS)), TEXT | st.just(str(DEAL)), TEXT, TEXT)
def test_any_request_gives_a_board(game, deal, moves, position):
    device = Device()
    screen = screen_of(device.tab(game, deal, moves=moves, position=position), device.figures())
    assert screen.looks["game"] in RULE_SETS
    assert all(
        key.startswith(("upcard:format", "upcard:last", "upcard:place:")) for key in device.store
    )
