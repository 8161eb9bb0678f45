"""What JavaScript repeats of Python, to draw cards without it, gives the same results."""

import json
import random
import shutil
import subprocess
from datetime import UTC, datetime

import pytest

from game.cards import CODES, RANK_LETTERS, UNSEEN
from game.deals import LAST_DEAL, parse_deal
from game.errors import InputError
from game.notation import parse_moves
from game.publishing.blanks import filled_in
from game.publishing.games import described_games
from game.rules import RULE_SETS, find_rules
from game.rules.positions import format_position, parse_position
from game.table import view_of
from tests.helpers import careless
from tools.site.bundler import ROOT

BUNDLE = """import { bundle } from "./tools/site/scripts.mjs";
console.log(await bundle("tests/tools/read-cards.js", { platform: "node" }));"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    node, script = shutil.which("node"), tmp_path_factory.mktemp("cards") / "read-cards.mjs"
    command = [node, "--input-type=module", "-e", BUNDLE]
    bundled = subprocess.check_output(command, cwd=ROOT).decode()
    data = {"games": described_games(), "site": {}, "ranks": {}, "build": {"root": "."}}
    script.write_text(filled_in(bundled, data, set()), "utf-8")
    return lambda questions: json.loads(
        subprocess.check_output([node, script], input=json.dumps(questions).encode())
    )


def table_of(rules, position, *, with_discards=True):
    piles = {name: [CODES[card] for card in position.piles()[name]] for name in rules.piles}
    for name in rules.columns if not rules.covers else ():
        backs = view_of(position).pile(name).count(UNSEEN)
        piles[name][:backs] = [f"[{code}]" for code in piles[name][:backs]]
    if "discard" in piles and not with_discards:
        piles["discard"] = []
    return {"piles": piles, "base": RANK_LETTERS[position.base - 1]}


def test_deals_moves_and_written_positions_give_the_same_cards(ask):
    questions, expected = [], []
    for game, rules in RULE_SETS.items():
        for deal in (1, 2, 3, 58, 20260726, 2**31, LAST_DEAL):
            line = careless(game, deal, most=120)
            for moves in (" ".join(line[:count]) for count in (0, 9, 120)):
                position = rules.after(rules.start(deal), parse_moves(moves))
                questions.append({"game": game, "position": format_position(rules, position)})
                expected.append(table_of(rules, position, with_discards=False))
                if not (moves and rules.has_twins):  # Only Python can tell which twin moves.
                    commented = f"{{A comment, d.}} {moves}"
                    questions.append({"game": game, "deal": deal, "moves": commented})
                    expected.append(table_of(rules, position))
    assert ask(questions) == expected


TYPED = [
    ("Aces Up", " 7h/10♦\ufe0f, k♠ /–/ ;; STOCK: 9h.2s\n3c\u00a04c;"),
    ("aces_up", "\ufeff7H / KH / 2C / -"),
    ("acme", "9C 8C / - / - / -; foundations 3c 5H; waste 2D; reserve 4S 5S; pass 2"),
    ("canfield", "AS KH / - / - / -; base 10; foundations 2C; pass 17"),
    ("aces-up", "; 7H / KH / 2C / -"),
    ("aces-up", " ;, ; 7H / KH / 2C / −; ."),
    ("patience", "- / - / - / -"),
    ("klondike", "- / - / - / -"),
    ("klondike", "[9c 10d] 8S 7H / [2C] / - / - / - / - / -; waste 3C"),
    ("klondike", "[9C] 8S 7S / - / - / - / - / - / -"),
    ("klondike", "[9C 8S / - / - / - / - / - / -"),
    ("freecell", "9C 2D / - / - / - / - / - / - / -; cells - KH; foundations 3S"),
    ("freecell", "- / - / - / - / - / - / - / -; cells AC 2C 3C 4C 5C"),
    ("spider-2", "9H 9H 9H 9H / - / - / - / - / - / - / - / - / -; foundations KS KS"),
    ("spider-2", "9H 9H 9H 9H 9H / - / - / - / - / - / - / - / - / -"),
    ("spider-1", "9H / - / - / - / - / - / - / - / - / -"),
    ("acme", "-/-/-/-; pass 0"),
    ("acme", "-/-/-/-; pass 3"),
    ("canfield", "-/-/-/-; pass two"),
    ("aces-up", "7H / KH / 2C"),
    ("aces-up", "7H / KH / 2C / 1C"),
    ("aces-up", "7H / KH / 2C / 7h"),
    ("aces-up", "7H / KH / 2C / -; waste 3C"),
    ("aces-up", "7H / KH / 2C / -; stock 3C"),
    ("aces-up", "7H / KH / 2C / -; stock; stock"),
    ("acme", "9C 8S / - / - / -"),
    ("acme", "AC / - / - / -"),
    ("acme", "- / - / - / -; base 5"),
    ("acme", "- / - / - / -; foundations 3C 4C"),
    ("canfield", "9C 8S / - / - / -"),
    ("canfield", "- / - / - / -; base 1"),
]


def test_what_people_type_is_read_or_refused_as_python_does_it(ask):
    def by_python(game, text):
        try:
            rules = find_rules(game)
            return table_of(rules, parse_position(rules, text), with_discards=False)
        except InputError as error:
            return str(error)

    answers = ask([{"game": game, "position": text} for game, text in TYPED])
    assert answers == [by_python(*typed) for typed in TYPED]


def test_a_position_that_is_garbled_at_random_has_one_answer(ask):
    chance = random.Random(1)
    pieces = [*";/,.:- \n–—\ufeff\u200b\u00a0", "10", "7h", "stock", "waste", "pass 2", "base"]

    def garbled(text):
        for _ in range(chance.randint(1, 3)):
            at = chance.choice([0, len(text), chance.randrange(len(text))])
            text = text[:at] + chance.choice(pieces) + text[at + chance.randint(0, 1) :]
        return text

    def by_python(game, text):
        try:
            rules = find_rules(game)
            return table_of(rules, parse_position(rules, text), with_discards=False)
        except InputError:
            return None

    typed = [(game, garbled(text)) for game, text in TYPED[:4] for _ in range(1500)]
    answers = ask([{"game": game, "position": text} for game, text in typed])
    tables = [None if isinstance(answer, str) else answer for answer in answers]
    assert 500 < tables.count(None) < 5500
    assert [it for it, table in zip(typed, tables, strict=True) if table != by_python(*it)] == []


def test_numbered_moves_are_read_and_too_many_are_refused(ask):
    asked = ["3D-x 7S-x", "1. 3D-x {2. d} 2) 7S-x", "1.3D-x.2.7S-x", "d." * 5001]
    *tables, refusal = ask([{"game": "aces-up", "deal": 3, "moves": moves} for moves in asked])
    assert tables[0]["piles"]["discard"] == ["3D", "7S"]
    assert tables == [tables[0]] * 3
    assert "more than 5,000 moves" in refusal


def test_a_deal_is_read_as_python_reads_it_or_is_left_to_python(ask):
    read = [
        "5",
        " #007 ",
        "20,260,726",
        "20 260 726",
        "2026-07-26",
        str(LAST_DEAL),
        "٢٠٢٦٠٧٢٦",
        "𝟝",
    ]
    left = ["0", "4294967296", "2026-02-30", "1,23", "5.0", "1e3", "0x10", "-5", "07/26/2026", ""]
    before = datetime.now(UTC).date()
    *answers, today = ask([{"typed": text} for text in [*read, *left, "Today"]])
    assert answers == [parse_deal(text, before) for text in read] + [0] * len(left)
    assert today in {parse_deal("today", day) for day in (before, datetime.now(UTC).date())}
