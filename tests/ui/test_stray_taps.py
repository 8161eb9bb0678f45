import pytest

from game.ui.input.palms import Palms
from game.ui.input.taps import QUICK_MS, StrayTaps, Tap, Target, shift_from_under
from game.ui.table.geometry import Area, Point

HERE = (50, 50)
STOCK = Target("stock", Area(0, 0, 80, 110))
CARD = Target("2S", Area(0, 40, 80, 150))
CARD_BENEATH = Target("8S", Area(0, 10, 80, 120))
BUTTON, OTHER_BUTTON = Target("New game"), Target("New deal")


class Player:
    def __init__(self, pointer_type="touch"):
        self.pointer_type, self.ms, self.showing = pointer_type, 0, {}
        self.taps = StrayTaps(self.showing.get)

    def tap(self, target, point=HERE, after=150, released_at=None):
        """Whether the tap acts."""
        self.ms += after
        self.showing[point] = target
        is_stray = self.taps.press(Tap(self.ms, Point(*point), self.pointer_type, target))
        self.taps.release(self.ms, released_at or point)
        return not is_stray


@pytest.mark.parametrize("target", [STOCK, CARD, BUTTON])
def test_quick_taps_on_something_that_stays_all_count(target):
    player = Player()
    assert all(player.tap(target, after=60) for _ in range(10))


@pytest.mark.parametrize(
    ("first", "then"),
    [(BUTTON, OTHER_BUTTON), (STOCK, BUTTON), (BUTTON, STOCK), (CARD, CARD_BENEATH)],
)
def test_a_double_tap_does_not_reach_what_it_uncovered_and_the_block_does_not_renew(first, then):
    player = Player()
    assert player.tap(first)
    acts = [player.tap(then, after=140) for _ in range(5)]
    assert acts[:2] == [False, False]
    assert all(acts[QUICK_MS // 140 :])


@pytest.mark.parametrize(("every", "step"), [(420, 0), (420, 30), (200, 30)])
def test_every_tap_up_a_column_acts(every, step):
    player = Player()
    cards = [Target(rank, Area(0, 120 - 30 * rank, 80, 230 - 30 * rank)) for rank in range(4)]
    assert all(player.tap(it, (40, 130 - step * n), after=every) for n, it in enumerate(cards))


@pytest.mark.parametrize("y", range(0, 640, 20))
def test_a_dialog_moves_its_costly_button_from_under_the_finger_and_stays_in_the_window(y):
    panel, button = Area(10, 230, 350, 410), Area(180, 346, 330, 390)
    down = shift_from_under(Point(250, y), button, panel, 640)
    assert not button.top + down - 36 < y < button.bottom + down + 36
    assert 0 <= panel.top + down <= 640 - panel.height
    assert down == 0 or 310 < y < 426


def test_a_touch_is_a_palm_only_if_it_is_down_while_a_pen_is():
    palms = Palms()
    palms.press(2, "touch")
    palms.press(1, "pen")
    palms.press(3, "touch")
    palms.lift(1)
    palms.press(4, "touch")
    assert [pointer in palms for pointer in (1, 2, 3, 4)] == [False, True, True, False]
    palms.lift(3)
    palms.press(3, "touch")
    assert 3 not in palms


def test_a_finger_that_lands_a_little_off_is_still_repeating_but_a_mouse_was_aimed():
    for pointer_type, acts in (("touch", False), ("mouse", True)):
        player = Player(pointer_type)
        player.tap(BUTTON)
        player.showing[HERE] = OTHER_BUTTON
        assert player.tap(OTHER_BUTTON, (70, 50)) == acts


def test_something_that_has_just_appeared_elsewhere_works_at_once():
    player = Player()
    player.tap(BUTTON)
    player.showing[HERE] = Target("backdrop")
    assert player.tap(OTHER_BUTTON, (200, 300), after=1)


@pytest.mark.parametrize(("first", "then"), [(CARD, CARD_BENEATH), (BUTTON, OTHER_BUTTON)])
def test_a_neighbour_that_was_in_view_all_along_works_at_once(first, then):
    player = Player()
    player.tap(first)
    assert player.tap(then, (50, 30), after=1)


def test_a_control_that_is_pressed_once_ignores_a_double_tap():
    player, export = Player(), Target("Export", once=True)
    assert [player.tap(export), player.tap(export), player.tap(export, after=900)] == [
        True,
        False,
        True,
    ]


def test_a_drag_or_a_key_ends_the_run():
    player = Player()
    player.tap(CARD, released_at=(300, 50))
    assert player.tap(CARD_BENEATH)
    player.taps.forget()
    assert player.tap(BUTTON)
