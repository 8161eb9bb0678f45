"""The published odds are stored once, and the manual takes them from there."""

import json
import re

import pytest

import upcard
from game.advice.deal_lists import listed_deals
from game.library.intervals import wilson_interval
from game.publishing.worth import read_tables
from game.rules import RULE_SETS
from tools.odds import __main__ as command
from tools.odds.manual import PAGES, filled_in
from tools.odds.measuring import FAST_BUDGET
from tools.odds.store import PUBLISHED, ROOT, store_row

TABLES = read_tables(PUBLISHED)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_is_in_step(page):
    text = page.read_text("utf-8")
    assert text == filled_in(text, TABLES), "Run: python -m tools.odds write"
    assert not re.search(r"^[-\s]*<!-- odds \S+ \S+ \S+ -->", text, re.M), "It breaks a paragraph"


def test_what_the_manual_says_beside_the_tables_still_holds():
    solver = (ROOT / "docs/solver.md").read_text("utf-8")
    assert f"1-N --budget {FAST_BUDGET}" in solver
    outside = float(re.search(r"published figure of ([\d.]+)%", solver)[1]) / 100
    row = TABLES["winnable"]["aces-up-without-lone-moves"]
    low, high = wilson_interval(row["winnable"], row["deals"])
    assert low < outside < high
    wins = sum(deal <= 10_000 for deal in listed_deals(RULE_SETS["aces-up"], "easy"))
    assert f"Hint won {wins} of 10,000" in (ROOT / "docs/library.md").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "<!-- odds honest acme lost -->1%<!-- /odds -->",
        "<!-- odds honest spider won -->1%<!-- /odds -->",
        "<!-- odds sly --><!-- /odds -->",
        "<!-- odds honest acme won -->1%, prose, <!-- odds honest acme won -->1%<!-- /odds -->",
    ],
)
def test_a_bad_mark_is_refused(text):
    with pytest.raises(ValueError, match="odds"):
        filled_in(text, TABLES)


@pytest.mark.parametrize("table", TABLES)
def test_rows_are_stored_in_the_form_that_is_committed(tmp_path, table):
    for name, row in TABLES[table].items():
        store_row(tmp_path, table, name, row)
    file = f"{table}.json"
    assert (tmp_path / file).read_text("utf-8") == (PUBLISHED / file).read_text("utf-8")


@pytest.fixture
def page(tmp_path, monkeypatch):
    """The command publishes to a folder of the test's own, with one page."""
    page = tmp_path / "page.md"
    page.write_text("Wins: <!-- odds honest aces-up won -->?<!-- /odds -->.")
    store_row(tmp_path, "honest", "aces-up", {"deals": 50, "won": 50, "greedy_won": 50})
    monkeypatch.setattr(command, "PAGES", [page])
    monkeypatch.setattr(command, "PUBLISHED", tmp_path)
    monkeypatch.setattr(command, "RUNS", tmp_path / "runs")
    return page


@pytest.mark.slow
def test_measuring_stores_the_row_and_rewrites_the_manual(tmp_path, page):
    command.main(["measure", "honest", "aces-up"])
    won, greedy_won = (
        upcard.autoplay(player, "aces-up", range(1, 51)).won
        for player in (upcard.hint_player, upcard.greedy_player)
    )
    row = {"deals": 50, "won": won, "greedy_won": greedy_won}
    assert read_tables(tmp_path) == {"honest": {"aces-up": row}}
    assert (
        page.read_text() == f"Wins: <!-- odds honest aces-up won -->{won / 50:.1%}<!-- /odds -->."
    )
    kept = (tmp_path / "runs/aces-up.hint.jsonl").read_text().splitlines()
    assert [json.loads(line)["deal"] for line in kept] == list(range(1, 51))


@pytest.mark.slow
def test_a_trial_publishes_nothing(tmp_path, page):
    before, trial = (read_tables(tmp_path), page.read_text()), tmp_path / "trial"
    for name in ("aces-up", "aces-up-without-lone-moves"):
        command.main(["measure", "winnable", name, "--deals=5", f"--into={trial}"])
    with_lone_moves, without = read_tables(trial)["winnable"].values()
    assert with_lone_moves["winnable"] - without["winnable"] == 2  # Deals 3 and 5.
    assert (read_tables(tmp_path), page.read_text()) == before


@pytest.mark.parametrize("words", [["spider", "--deals=2"], ["acme"], ["aces-up", "--deals=0"]])
def test_a_run_that_fails_stores_nothing(tmp_path, page, words):
    before = read_tables(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        command.main(["measure", "honest", *words])
    assert read_tables(tmp_path) == before
