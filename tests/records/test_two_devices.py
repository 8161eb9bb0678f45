"""A game and its result travel by Export and Import, and nothing is lost or counted twice."""

import json
import random

import pytest

from game.notation import format_moves
from game.records.transfer.importing import settle_fork
from game.rules import RULE_SETS
from tests.helpers import (
    Device,
    careless,
    exported,
    give_up,
    import_into,
    losing,
    make,
    texts,
    winning,
)

DEAL, WIN = winning("acme")


def moves_on(tab):
    return format_moves(tab.session.history.moves).split()


@pytest.fixture
def home():
    """A device with the first nine moves of a game of Acme."""
    device = Device(seed=1)
    make(device.tab("acme", DEAL), WIN[:9])
    return device


@pytest.fixture
def away(home):
    """Another, which has imported it."""
    device = Device(seed=2)
    tab = device.tab("acme")
    import_into(tab, exported(home))
    assert moves_on(tab) == WIN[:9]
    return device


def test_the_copy_that_went_further_wins_whichever_clock_is_longer(home, away):
    idle, busy = home.tab("acme"), away.tab("acme")
    home.time.wait(3_000)
    idle.play.save_clock()
    away.time.wait(20)
    make(busy, WIN[9:34])
    assert import_into(busy, exported(home)) == (0, [], False, [], [])
    assert len(import_into(idle, exported(away)).games) == 1
    for tab in (idle, busy, home.tab("acme"), away.tab("acme")):
        assert (moves_on(tab), tab.play.attempt.clock.ms) == (WIN[:34], 20_000)


def test_a_copy_that_was_undone_takes_no_move_back_and_brings_its_redo(home, away):
    tab = away.tab("acme")
    make(tab, WIN[9:34])
    tab.session.go_to(4)
    tab = home.tab("acme")
    import_into(tab, exported(away))
    assert (moves_on(tab), tab.session.history.step_count) == (WIN[:9], 34)


def test_help_that_was_used_on_either_device_counts(home, away):
    away.tab("acme").session.note_help("hint")
    tab = home.tab("acme")
    make(tab, WIN[9:12])
    import_into(tab, exported(away))
    make(tab, WIN[12:])
    assert (home.figures("acme").won, home.figures("acme").unaided) == (1, 0)


@pytest.mark.parametrize("take_file", [True, False])
def test_where_two_copies_have_parted_ways_the_player_chooses(home, away, take_file):
    make(away.tab("acme"), WIN[9:34])
    tab, other_way = home.tab("acme"), ["d"] * 12
    make(tab, other_way)
    (fork,) = import_into(tab, exported(away)).forks
    assert moves_on(tab) == WIN[:9] + other_way
    settle_fork(tab.record, fork, take_file=take_file)
    tab.catch_up()
    assert moves_on(tab) == (WIN[:34] if take_file else WIN[:9] + other_way)
    give_up(tab)
    assert home.figures("acme").played == 1


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_copies_in_one_file_the_further_is_taken(home, away, order):
    make(away.tab("acme"), WIN[9:34])
    files = [json.loads(exported(device)) for device in (home, away)][::order]
    files[0]["games"]["acme"]["in_progress"] += files[1]["games"]["acme"]["in_progress"]
    tab = Device().tab("acme")
    assert len(import_into(tab, json.dumps(files[0]).encode()).games) == 1
    assert moves_on(tab) == WIN[:34]


def test_a_game_that_was_won_elsewhere_is_no_longer_in_progress_here(home, away):
    make(away.tab("acme"), WIN[9:])
    tab = home.tab("acme")
    import_into(tab, exported(away))
    assert "has ended" in tab.session.message
    assert list(tab.record.saves.summaries(RULE_SETS["acme"])) == []
    assert home.figures("acme")[:2] == (1, 1)


def test_a_game_given_up_here_comes_back_if_it_went_further_elsewhere(home, away):
    make(away.tab("acme"), WIN[9:34])
    tab = home.tab("acme")
    give_up(tab)
    import_into(tab, exported(away))
    tab.new_game()
    assert texts(tab)["question-cost"].endswith("It has been counted already.")
    tab.answer(leave=False)
    make(tab, WIN[34:])
    assert home.figures("acme")[:2] == (1, 1)


def test_an_imported_game_waits_beside_the_devices_own_until_it_is_chosen(home):
    device, acme = Device(seed=3), RULE_SETS["acme"]
    tab = device.tab("acme", 77)
    make(tab, "d d")
    import_into(tab, exported(home))
    own, imported = tab.record.saves.summaries(acme)
    assert [(game.deal, game.moves) for game in (own, imported)] == [(77, 2), (DEAL, 9)]
    assert tab.session.deal == device.tab().session.deal == 77
    give_up(tab)
    reloaded = device.tab("acme", tab.session.deal)
    assert (reloaded.session.deal, reloaded.question) == (tab.session.deal, None)
    reloaded.resume(acme, imported.id)
    assert moves_on(reloaded) == moves_on(device.tab()) == WIN[:9]
    assert device.figures("acme").played == 1


def test_restart_starts_afresh_though_another_try_at_the_deal_was_imported(home):
    device = Device(seed=3)
    tab = device.tab("acme", DEAL)
    make(tab, WIN[:2])
    import_into(tab, exported(home))
    tab.restart()
    tab.answer(leave=True)
    tab.catch_up()
    assert (moves_on(tab), device.figures("acme").played) == ([], 1)
    assert [game.moves for game in tab.record.saves.summaries(tab.session.rules)] == [9]


def test_a_game_given_up_after_its_dead_end_was_undone_stays_given_up():
    device, other = Device(seed=1), Device(seed=2)
    tab = device.finish("acme", *losing("acme"))
    tab.session.undo()
    file = exported(device)
    import_into(other.tab("acme"), file)
    give_up(tab)
    assert import_into(tab, file).games == []
    assert device.figures("acme").played == 1


def test_a_game_that_was_won_here_never_comes_back(home, away):
    make(away.tab("acme"), ["d"] * 12)
    tab = home.tab("acme")
    make(tab, WIN[9:])
    tab.new_game()
    assert import_into(tab, exported(away)).games == []


def test_moves_that_can_be_redone_keep_a_game_that_was_given_up_elsewhere(home, away):
    give_up(away.tab("acme"))
    tab = home.tab("acme")
    make(tab, WIN[9:20])
    tab.session.go_to(9)
    import_into(tab, exported(away))
    assert home.tab("acme").session.history.step_count == 20


def test_an_import_leaves_a_board_on_the_deal_that_its_page_chose(home):
    tab = Device(seed=3).tab("acme", 7, full=False)
    import_into(tab, exported(home))
    assert tab.session.deal == 7


class Household:
    """Two devices, and what an onlooker saw of every game: its furthest move, and if it ended."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.devices = [Device(seed=2 * seed), Device(seed=2 * seed + 1)]
        self.tabs = [device.tab("aces-up", 1) for device in self.devices]
        self.files = [exported(self.devices[0])]
        self.furthest, self.ended, self.won = {}, set(), set()

    def line_of(self, deal):
        wins = dict(winning("aces-up", index) for index in range(2))
        return wins.get(deal) or careless("aces-up", deal)

    def play(self, side):
        tab = self.tabs[side]
        made, attempt = tab.session.history.cursor, tab.play.attempt
        self.devices[side].time.wait(self.chance.randrange(60))
        make(tab, self.line_of(attempt.deal)[made : made + self.chance.randint(1, 30)])
        self.furthest[attempt.id] = max(self.furthest.get(attempt.id, 0), attempt.history.cursor)
        if attempt.history.status != "playing":
            self.ended.add(attempt.id)
        if attempt.won:
            self.won.add(attempt.id)

    def give_up(self, side):
        tab = self.tabs[side]
        attempt = tab.play.attempt
        deals = [winning("aces-up", 0)[0], winning("aces-up", 1)[0], losing("aces-up")[0], 6]
        tab.ask_for(self.chance.choice(deals))
        if tab.question:
            tab.answer(leave=True)
            self.ended.add(attempt.id)

    def resume(self, side):
        tab = self.tabs[side]
        if games := list(tab.record.saves.summaries(tab.session.rules)):
            tab.resume(tab.session.rules, self.chance.choice(games).id)

    def idle(self, side):
        self.devices[side].time.wait(5_000)
        self.tabs[side].play.save_clock()

    def reload(self, side):
        self.tabs[side] = self.devices[side].tab()

    def export(self, side):
        self.files.append(exported(self.devices[side]))

    def import_any_file(self, side):
        before = self.progress(side)
        assert import_into(self.tabs[side], self.chance.choice(self.files)).forks == []
        after = self.progress(side)
        assert all(after[id] >= moves for id, moves in before.items())

    def progress(self, side):
        """The most moves that a device holds of each game, as a save or as a result."""
        record, most = self.devices[side].record(), {}
        saved = record.saves.summaries(RULE_SETS["aces-up"])
        for game in (*saved, *record.ledgers["aces-up"].results()):
            most[game.id] = max(most.get(game.id, 0), game.moves)
        return most


@pytest.mark.parametrize("seed", range(40))
def test_in_any_order_of_events_the_furthest_progress_and_every_result_survive_once(seed):
    house = Household(seed)
    actions = [house.play] * 4 + [house.export, house.import_any_file] * 3
    actions += [house.give_up, house.give_up, house.resume, house.idle, house.reload]
    for _ in range(70):
        house.chance.choice(actions)(house.chance.randrange(2))
    for side in (0, 1):
        import_into(house.tabs[side], exported(house.devices[1 - side]))
    assert house.ended
    for side, device in enumerate(house.devices):
        assert house.progress(side) == house.furthest
        results = device.record().ledgers["aces-up"].results()
        assert sorted(result.id for result in results) == sorted(house.ended)
        assert device.figures()[:2] == (len(house.ended), len(house.won))
