"""While safe moves are being shown, input is aimed at cards that may already have gone."""

import pytest

from game.table import Slot
from tests.helpers import Device, move


@pytest.mark.parametrize("gesture", ["tap", "lift", "press"])
def test_a_card_that_is_on_its_way_up_is_left_alone_and_any_other_is_taken(gesture):
    def lagging():
        tab = Device().tab("freecell", 201)
        tab.record.settings.choose("safe-moves", "automatic")
        tab.session.tap(tab.session.rules.origin(tab.session.view, move("TD-c")))
        assert tab.session.playing_out
        return tab.session

    before = lagging()
    for pile in before.rules.columns:
        session, shown = lagging(), before.shown.pile(pile)
        getattr(session, gesture)(Slot(pile, len(shown) - 1))
        has_acted = session.selected is not None or session.history.cursor > 1
        assert has_acted == (before.view.pile(pile) == shown), pile
