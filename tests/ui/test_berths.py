from game.ui.table.geometry import Area
from game.ui.table.placing import Berth, Placing, berth_for

TABLE = Area(0, 0, 1000, 600)
PANEL = Area(300, 400, 700, 600)


def test_the_result_is_at_the_foot_unless_the_last_press_was_there():
    assert berth_for(PANEL, TABLE, []) == Berth(at_head=False, room=600)
    assert berth_for(PANEL, TABLE, [Area(0, 450, 100, 590)]) == Berth(at_head=False, room=600)
    assert berth_for(PANEL, TABLE, [Area(400, 250, 500, 390)]) == Berth(at_head=False, room=210)
    assert berth_for(PANEL, TABLE, [Area(400, 450, 500, 590)]) == Berth(at_head=True, room=450)


def test_where_the_whole_card_cannot_be_kept_clear_the_finger_is():
    card, finger = Area(400, 150, 600, 450), Area(480, 400, 520, 440)
    assert berth_for(PANEL, TABLE, [card, finger]) == Berth(at_head=True, room=400)
    assert berth_for(TABLE, TABLE, [card, finger]) == Berth(at_head=True, room=400)


def test_on_a_full_table_an_offer_would_sooner_cover_cards_than_the_last_press():
    taken, pressed = [Area(0, 0, 1000, 520)], Area(0, 530, 1000, 590)
    placing = Placing(Area(0, 0, 300, 60), TABLE, taken, [], pressed)
    assert placing.nearest_clear() is None
    assert placing.least_covering(taken).overlap(pressed) == 0
