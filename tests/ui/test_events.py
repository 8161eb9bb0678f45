"""A session reports what happened, and showing it changes nothing."""

from game.table import DRAW
from game.ui.events import Advanced, Ended, Opened, Played, Revisited, Said
from game.ui.table import speech
from tests.helpers import Device, make, texts, think, watch_one_move, winning

DEAL, WIN = winning("aces-up")


def happened(tab):
    return [event for event in tab.take_events() if not isinstance(event, Said)]


def kinds(tab):
    return [type(event) for event in happened(tab)]


def narration(tab):
    session = tab.session
    return speech.narration(tab.take_events(), session.history, session.deal, session.shown)


def test_each_change_is_reported_once():
    tab = Device().tab("acme", 5)
    assert kinds(tab) == [Opened]
    before = tab.session.shown
    tab.session.draw()
    assert happened(tab) == [Played(before, [DRAW], by_hint=False)]
    tab.session.undo()
    assert kinds(tab) == [Revisited]
    tab.session.undo()
    assert kinds(tab) == []


def test_the_end_is_reported_when_the_picture_reaches_it():
    deal, line = winning("acme")
    tab = Device().tab("acme", deal)
    while not tab.session.finish.line:
        make(tab, [line.pop(0)])
        think(tab.session)
    tab.take_events()
    tab.session.auto_finish()
    assert kinds(tab) == [Played]
    tab.session.show_next()
    assert kinds(tab) == [Advanced]
    tab.session.deselect()
    assert kinds(tab) == [Advanced, Ended]


def test_a_page_that_has_just_loaded_says_nothing_and_nor_does_a_move_that_hint_explained():
    tab = Device().tab("aces-up", DEAL)
    assert narration(tab) == ""
    watch_one_move(tab.session)
    assert narration(tab) == ""
    tab.restart()
    tab.answer(leave=True)
    assert narration(tab).startswith(f"Aces Up, deal {DEAL}. Stock, 48 cards")


def test_working_out_the_screen_changes_nothing():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:3])
    tab.take_events()
    before = dict(vars(tab.session)), dict(device.store)
    assert texts(tab) == texts(tab)
    assert (vars(tab.session), device.store, tab.take_events()) == (*before, [])
