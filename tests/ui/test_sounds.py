from game.table import DRAW
from game.ui.table import sounds
from tests.helpers import Device, move, winning


def heard(tab):
    return sounds.sound_of(tab.take_events(), tab.session.rules)


def test_each_thing_that_happens_has_its_sound_and_a_page_opens_in_silence():
    deal, line = winning("aces-up")
    tab = Device().tab("aces-up", deal)
    assert heard(tab) is None
    tab.session.say("Words are silent")
    assert heard(tab) is None
    for step in map(move, line[:-1]):
        tab.session.play([step])
        usual = sounds.SCORE if step.to == "x" else sounds.PLACE
        assert heard(tab) == (sounds.DEAL if step == DRAW else usual)
    tab.session.undo()
    assert heard(tab) == sounds.SLIDE
    tab.session.play([move(line[-2])], by_hint=True)
    assert heard(tab).vibration == ()
    tab.session.play([move(line[-1])])
    assert heard(tab) == sounds.WIN
    tab.new_game()
    assert heard(tab) == sounds.SHUFFLE
