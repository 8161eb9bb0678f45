from game.ui.table.geometry import Area
from game.ui.table.placing import MARGIN, Placing

TABLE = Area(0, 0, 1000, 600)
MESSAGE = Area(0, 0, 300, 80)
SHORT, TALL = Area(100, 10, 250, 220), Area(700, 10, 850, 500)


def test_a_message_goes_right_beside_its_card_and_covers_nothing():
    for card in (SHORT, TALL):
        place = Placing(MESSAGE, TABLE, [SHORT, TALL], [card]).nearest_clear()
        assert (place.width, place.height) == (300, 80)
        assert place.distance_to(card) == MARGIN
        assert place.overlap(SHORT) == place.overlap(TALL) == 0
        assert place.overlap(TABLE) == 300 * 80


def test_a_message_about_no_card_goes_to_the_foot_of_the_table():
    place = Placing(MESSAGE, TABLE, [SHORT], []).nearest_clear()
    assert (place.middle.x, place.bottom) == (500, 600 - MARGIN)


def test_on_a_full_table_no_place_is_clear_and_the_last_resort_covers_least():
    taken = [Area(0, 0, 1000, 250), Area(0, 310, 1000, 600)]
    placing = Placing(MESSAGE, TABLE, taken, taken[:1])
    assert placing.nearest_clear() is None
    assert sum(map(placing.least_covering().overlap, taken)) == 300 * (20 + MARGIN)
