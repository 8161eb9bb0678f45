"""Shared by the engine tests and the browser tests."""

import json
import random
from collections import deque
from datetime import datetime
from itertools import count, islice
from pathlib import Path

from game.advice.autoplay import follow
from game.advice.hints.greedy import greedy_move
from game.cards import CODES, UNSEEN
from game.notation import format_moves, parse_moves
from game.records.games.history import History
from game.records.record import Record
from game.records.statistics.results import Result
from game.records.store.storage import Storage
from game.records.system import System
from game.records.transfer.export_file import export_record
from game.records.transfer.importing import import_record
from game.rules import RULE_SETS, find_rules
from game.rules.dealing import always_hidden
from game.rules.positions import parse_position
from game.table import DRAW, Position, view_of
from game.ui.play import assistance
from game.ui.request import Request
from game.ui.screen import screen_of
from game.ui.switcher import Switcher
from game.work import completed

DATA = Path(__file__).parent / "data"
CASES = json.loads((DATA / "cases.json").read_text())
MORE_CASES = json.loads((DATA / "more-cases.json").read_text())
MORE_WINS = json.loads((DATA / "more-wins.json").read_text())
FIRST_SIX = {game: RULE_SETS[game] for game in CASES}
"""The rule sets that Hint and the solver know."""


def card(code):
    return CODES.index(code)


def move(text):
    return parse_moves(text)[0]


def target_of(legal):
    """The pile that a move points at, in a game with one pack and a discard pile or foundations."""
    return {"x": "discard", "f": f"f{CODES[legal.card][1]}"}.get(legal.to, legal.to)


def played(game, deal, line=""):
    rules = find_rules(game)
    return History(rules, rules.start(deal), [[move] for move in parse_moves(line)])


def position(game, text):
    return parse_position(RULE_SETS[game], text)


def laid(rules, columns, *, base=1, pass_number=1, **piles):
    """A position from lists of cards, with those face down that always are."""
    piles |= dict(zip(rules.columns, columns, strict=False))
    stacks = tuple(tuple(piles.get(name, ())) for name in rules.piles)
    found = Position(rules.shape, stacks, (), pass_number, base)
    return rules.turned_up(found._replace(hidden=always_hidden(rules.table, found)))


def winning(game, index=0):
    """A deal that can be won, and the moves that win it."""
    case = MORE_WINS.get(game) or CASES[game]["wins"][index]
    return case["deal"], case["line"].split()


def losing(game, index=0):
    """A deal, and moves whose last one reaches a dead end."""
    if game not in CASES:
        games = ((deal, careless(game, deal, 150)) for deal in count(1))
        lost = (it for it in games if played(game, it[0], " ".join(it[1])).status == "lost")
        return next(islice(lost, index, None))
    case = CASES[game]["losses"][index]
    history = played(game, case["deal"], case["line"])
    rest, _ = completed(follow(greedy_move, history.rules, history.position))
    return case["deal"], format_moves(history.moves + rest).split()


def careless(game, deal, most=500):
    """A whole game that only scores and draws while it can, and so nearly always loses."""
    history = played(game, deal)
    while history.status == "playing" and history.cursor < most:
        moves = history.rules.legal_moves(history.position)
        moves = [move for move in moves if not history.rules.is_lone(history.position, move)]
        history.play(
            [min(moves, key=lambda move: (move.to not in ("x", "f", *CODES), move.to != "stock"))]
        )
    return format_moves(history.moves).split()


def random_positions(rules, deal, most=250):
    """The positions of one seeded game, played at random with a taste for scoring."""
    chance = random.Random(deal)
    current = rules.start(deal)
    for _ in range(most):
        yield current
        moves = rules.legal_moves(current)
        if not moves:
            return
        scoring = [move for move in moves if move.to in ("x", "f")]
        current = rules.apply(current, chance.choice(chance.choice([scoring or moves, moves])))


def with_unseen_shuffled(table, chance):
    """The same table to look at, with other cards face down in its columns."""
    seen = view_of(table).piles()
    counts = {name: seen[name].count(UNSEEN) for name in seen if name.isdecimal()}
    cards = [card for name, count in counts.items() for card in table.pile(name)[:count]]
    chance.shuffle(cards)
    return table.with_piles(
        **{
            name: tuple(cards.pop() for _ in range(count)) + table.pile(name)[count:]
            for name, count in counts.items()
        }
    )


def reachable(rules, start):
    """Plain exhaustive search: every position that legal moves lead to."""
    met, queue = {start}, deque([start])
    while queue:
        current = queue.popleft()
        yield current
        for legal in rules.legal_moves(current):
            after = rules.apply(current, legal)
            after = after._replace(pass_number=min(after.pass_number, rules.passes or 2))
            if rules.discards:
                after = after.with_piles(discard=tuple(sorted(after.pile("discard"))))
            if after not in met:
                met.add(after)
                queue.append(after)


class FakeTime:
    def __init__(self, start="2026-07-26T12:00:00+00:00", seed=0):
        self.set(start)
        self.elapsed = 0.0
        self.system = System(lambda: self.now, lambda: self.elapsed, random.Random(seed).randbytes)

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()

    def wait(self, seconds):
        self.now += seconds
        self.elapsed += seconds


class Store(dict):
    """A backend that can run out of room, be blocked, or die with its tab after some writes."""

    room = float("inf")
    blocked = False
    writes_left = float("inf")

    def __setitem__(self, key, text):
        self._check()
        self._count_write()
        if sum(len(k) + len(v) for k, v in (self | {key: text}).items()) > self.room:
            raise OSError("full")
        super().__setitem__(key, text)

    def __delitem__(self, key):
        self._check()
        self._count_write()
        super().__delitem__(key)

    def __iter__(self):
        self._check()
        return iter(list(self.keys()))

    def get(self, key):
        self._check()
        return super().get(key)

    def fill(self, spare=0):
        self.room = sum(len(key) + len(text) for key, text in self.items()) + spare

    def _check(self):
        if self.blocked:
            raise OSError("blocked")

    def _count_write(self):
        if self.writes_left <= 0:
            raise KeyboardInterrupt
        self.writes_left -= 1


class Device:
    """One browser's storage and clock, on which any number of tabs can be opened."""

    def __init__(self, seed=0, stored=()):
        self.store = Store(stored)
        self.time = FakeTime(seed=seed)

    def record(self):
        return Record(Storage(self.store), self.time.system)

    def tab(self, game=None, deal=None, *, full=True, is_reload=False, bookmark=None, **request):
        request = Request(game, deal and str(deal), **request)
        tab = Switcher(
            self.record(), request, is_full_board=full, is_reload=is_reload, bookmark=bookmark
        )
        tab.set_in_view(True)
        return tab

    def finish(self, game, deal, line, seconds=60):
        tab = self.tab(game, deal)
        if tab.session.history.cursor:
            tab.restart()
            tab.answer(leave=True)
        make(tab, line[:1])
        self.time.wait(seconds)
        make(tab, line[1:])
        return tab

    def figures(self, game="aces-up"):
        return self.record().ledgers[game].figures()


def slot(session, code):
    """Where a card that has no twin lies."""
    (found,) = session.view.slots_of(card(code))
    return found


def play(session, legal):
    """As a drag does."""
    rules, view = session.rules, session.view
    if legal == DRAW:
        session.draw()
    else:
        session.drop(rules.origin(view, legal), rules.target(view, legal))


def make(tab, line):
    for text in line.split() if isinstance(line, str) else line:
        before = tab.session.history.cursor
        play(tab.session, move(text))
        assert tab.session.history.cursor == before + 1, tab.session.message


def think(session):
    while session.work:
        session.work.advance()


def watch_to_the_end(session):
    assistance.autoplay(session)
    while session.autoplaying:
        think(session)
        assistance.play_hinted(session)


def watch_one_move(session):
    assistance.autoplay(session)
    think(session)
    assistance.play_hinted(session)
    assistance.stop_autoplay(session)


def give_up(tab):
    tab.new_game()
    tab.answer(leave=True)


def texts(tab):
    return screen_of(tab, tab.record.ledgers[tab.session.rules.id].figures()).texts


def exported(device):
    return export_record(device.record()).encode()


def import_into(tab, data):
    """As the Import button does."""
    imported = import_record(tab.record, data)
    tab.take_up_imports(imported.games)
    tab.catch_up()
    return imported


def result(number, left=5, **fields):
    started = 1_700_000_000 + 600 * number
    return Result(
        f"{number:012x}",
        number + 1,
        started,
        started + 300,
        left,
        90_000 + number,
        60,
        0,
        0,
        0,
        "any",
        "",
    )._replace(**fields)
