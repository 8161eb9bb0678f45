"""Whatever is shown, said or copied is made from the player's view, in every kind of session."""

import random

import pytest

import upcard
from game.cards import ACE, CODES, UNSEEN, rank
from game.messages import card_name
from game.notation import format_move
from game.rules import positions
from game.table import view_of
from game.ui.learn import study_buttons
from game.ui.play import assistance
from game.ui.review import review_buttons
from game.ui.table import speech
from game.ui.table.seen import seen_cards
from tests.helpers import Device, careless, make, position, texts, think

PARTLY_NAMED = [
    ("aces-up", "?? 9D / ?? 4S / KC / -"),
    ("aces-up", "AC ?? ?? 9D / AD ?? 4S / AH KS / AS; stock ?? ?? ?? ??"),
    ("aces-up-aces-only", "?? AD / ?? AC 4S / AH AS / -"),
    ("acme", "9S / 8S / - / KD; waste ?? ?? 7S; stock ?? ??; reserve ?? 4C"),
    ("coyote", "9S / 5H / 2C / KD; waste ?? 8S; stock ?? 4H ??; pass 2"),
    ("canfield", "9S / 8H / 2C / KD; waste ?? ?? 3C 4C 7S; stock ?? ?? ?? ??; pass 2; base 5"),
]


def all_that_is_told(tab):
    session = tab.session
    assistance.hint(session)
    think(session)
    shown = session.shown
    return [
        session.hints,
        texts(tab),
        study_buttons.position_text(tab),
        speech.top_cards(session.rules, shown),
        [speech.whole_pile(session.rules, shown, pile) for pile in session.rules.piles],
        seen_cards(session.rules, shown),
    ]


@pytest.mark.parametrize(("game", "text"), PARTLY_NAMED)
def test_nothing_that_is_told_depends_on_which_unnamed_card_lies_where(game, text, monkeypatch):
    told = all_that_is_told(Device().tab(game, position=text))
    spare_cards, chance = positions._spare_cards, random.Random(1)

    def in_another_order(*asked):
        cards = list(spare_cards(*asked))
        return iter(chance.sample(cards, len(cards)))

    monkeypatch.setattr(positions, "_spare_cards", in_another_order)
    others = [Device().tab(game, position=text) for _ in range(4)]
    assert len({tab.session.history.position for tab in others}) > 1
    assert all(all_that_is_told(tab) == told for tab in others)


@pytest.mark.parametrize(("game", "text"), PARTLY_NAMED)
def test_hint_names_no_face_down_card_and_following_it_ends_the_game(game, text):
    tab = Device().tab(game, position=text)
    session = tab.session
    for _ in range(200):
        assistance.hint(session)
        think(session)
        if not session.hinted:
            break
        unseen = set(session.history.position.cards()) - set(session.view.cards())
        assert not [
            card_name(card) for card in unseen for _, why in session.hints if card_name(card) in why
        ]
        make(tab, [format_move(session.hinted)])
    assert session.message == "Nothing more can be done"


def test_hint_says_that_a_move_turns_up_a_card_and_not_which():
    session = Device().tab("aces-up", position="?? 9D / ?? 4S / KC / -").session
    assistance.hint(session)
    think(session)
    assert "to the gap: a card turns up now, but" in session.message


def test_a_card_stays_face_up_once_it_has_been_seen_and_turns_down_again_at_undo():
    tab = Device().tab("aces-up", position="?? 7H / KH / AC AD / AS AH; stock 2C 3D 4H 5S")
    make(tab, "7H-x")
    turned_up = tab.session.shown.columns[0]
    assert turned_up != (UNSEEN,)
    tab.session.undo()
    assert tab.session.shown.columns[0][0] == UNSEEN


def test_the_library_hides_them_too():
    view = upcard.Game("aces-up", position="?? 9D / ?? 4S / KC / -").view()
    assert view.columns == [[None, "9D"], [None, "4S"], ["KC"], []]
    assert view.after("9D-4") is None
    assert "?? 9D" in str(view)


@pytest.mark.parametrize(("game", "text"), PARTLY_NAMED)
def test_a_copied_study_has_as_many_unnamed_cards(game, text):
    copied = study_buttons.position_text(Device().tab(game, position=text))
    assert copied.count("??") == text.count("??")


def test_a_second_try_and_a_review_copy_only_what_was_seen():
    device = Device()
    tab = device.finish("acme", 1, careless("acme", 1))
    tab.session.undo()
    review_buttons.open_review(tab)
    think(tab.review)
    review_buttons.turn_page(tab)
    for go in (lambda _tab: None, review_buttons.try_again):
        go(tab)
        real = tab.session.history.position
        copied = study_buttons.position_text(tab)
        unseen = set(real.cards()) - set(view_of(real).cards())
        assert copied.count("??") == len(unseen) > 0
        assert not [card for card in unseen if CODES[card] in copied]


@pytest.mark.parametrize(
    ("text", "aces"),
    [("?? ?? ?? ?? 9D / 4S / KC / -", 4), ("AC ?? 9D / ?? 4S / KC / -", 3), ("AC / - / - / -", 1)],
)
def test_in_aces_up_the_aces_are_among_the_unnamed_cards_where_there_is_room(text, aces):
    assert sum(rank(card) == ACE for card in position("aces-up", text).cards()) == aces
