"""Whole games in each language, played without a browser."""

import re

import pytest

from game.messages import ENGLISH, speaking
from game.publishing.languages import known_codes, language_of
from game.publishing.steps import described_steps
from game.rules import RULE_SETS
from game.ui.learn import study_buttons
from game.ui.play import assistance
from game.ui.review import review_buttons
from game.ui.table import speech
from tests.coach.games import game_with_a_mistake
from tests.helpers import Device, exported, make, texts, think
from tests.puzzles.steps import solve

NOT_FOR_READING = ("study-room", "aside-tip", "base")


def all_that_is_said(device):
    """In a coached game with hints, its review, a puzzle, and every game's rules."""
    with speaking(ENGLISH):  # Other tests read the same cached game.
        deal, line, _ = game_with_a_mistake()
    device.record().settings.choose("coach", "on")
    tab = device.tab("aces-up", deal)

    def words():
        session = tab.session
        think(session)
        shown = [text for name, text in texts(tab).items() if name not in NOT_FOR_READING]
        heard = speech.narration(tab.take_events(), session.history, session.deal, session.shown)
        return [*shown, session.message, heard, speech.legal_moves(session.rules, session.shown)]

    for move in line:
        assistance.hint(tab.session)
        yield from words()
        make(tab, [move])
        yield from words()
    review_buttons.open_review(tab)
    yield from words()
    while tab.session.next_page:
        review_buttons.turn_page(tab)
        yield from words()
    tab = device.tab("acme", puzzle="600")
    solve(tab)
    yield from words()
    study_buttons.show_solution(tab)
    yield from words()
    for rules in RULE_SETS.values():
        yield from [rules.title, rules.subtitle, *rules.rule_lines()]


@pytest.mark.parametrize("code", ["ru", "ja"])
def test_no_english_word_gets_through(code):
    assert list(all_that_is_said(Device()))  # The coach remembers what it has said in English.
    with speaking(language_of(code)):
        steps = [step["text"] for steps in described_steps().values() for step in steps]
        said = {*all_that_is_said(Device()), *steps}
    assert len(said) > 300
    assert [words for words in said if re.search("[a-z]{2}|[{|]", words)] == []


def test_what_is_stored_and_exported_is_the_same_in_every_language():
    kept = []
    for code in known_codes()[:2]:
        with speaking(language_of(code)):
            device = Device()
            assert all(isinstance(words, str) for words in all_that_is_said(device))
            kept.append((dict(device.store), exported(device)))
    assert kept[0] == kept[1]
