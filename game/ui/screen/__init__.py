"""Everything that a board shows apart from its cards, as named values for the page to bind."""

from game.records.statistics.results import Figures
from game.ui.screen.result import result_screen
from game.ui.screen.review_panel import review_screen
from game.ui.screen.study import study_screen
from game.ui.screen.table import table_screen
from game.ui.screen.values import Screen, merged
from game.ui.switcher import Switcher

__all__ = ["Screen", "screen_of"]


def screen_of(switcher: Switcher, figures: Figures) -> Screen:
    return merged(
        table_screen(switcher, figures),
        result_screen(switcher, figures),
        review_screen(switcher),
        study_screen(switcher),
    )
