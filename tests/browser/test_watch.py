"""`serve --watch`, on a copy of the tree."""

import re
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Board
from tools.loopback import SITE
from tools.scratch_tree import watched_copy

THREE_PASS_ACME = 'family.add("three-pass", "Three-pass Acme", passes=3)'


@pytest.fixture(scope="module")
def served():
    with watched_copy() as tree:
        yield tree


@pytest.fixture
def tree(served):
    yield served
    served.undo_edits()


def get(tree, path=""):
    connection = HTTPConnection(tree.url.split("/")[2])
    connection.request("GET", f"/{path}")
    with connection.getresponse() as response:
        answer = response.status, response.read().decode()
    connection.close()
    return answer


def test_edits_run_at_the_next_load_in_spite_of_a_worker_left_on_the_port(tree, new_page):
    page = new_page()
    page.context.route(  # For now the port seems to have a plain `serve` on it.
        "**", lambda route: route.fulfill(path=SITE / route.request.url.removeprefix(tree.url))
    )
    page.goto(f"{tree.url}rules/acme.html")
    expect(page.get_by_text("Ready to play offline")).to_be_attached(timeout=90_000)
    page.context.unroute("**")

    # No browser code imports `fractions`, so the standard library must grow too.
    tree.append("game/browser/app.py", "import fractions as f, js\njs.half = str(f.Fraction(0.5))")
    tree.append("game/main.py", "import js\njs.main = 'edited'")
    tree.append("static/js/board/board.js", "window.script = 'edited';")
    tree.append("static/css/board/index.css", ".board { --style: edited; }")
    tree.write("index.html", tree.read("index.html").replace("<body>", "<body id='edited'>"))
    page.goto(tree.url)
    board = Board(page).ready()
    edits = page.evaluate("[window.half, window.main, window.script, document.body.id]")
    assert edits == ["1/2", "edited", "edited", "edited"]
    expect(board.find(".board")).to_have_css("--style", "edited")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_an_assert_fails_with_its_file_and_source_line(tree, new_page, complaints):
    failing = "assert 2 + 2 == 5, 'Asserts are on'"
    tree.append("game/browser/app.py", failing)
    page = new_page()
    page.goto(tree.url)
    Board(page).ready("error")
    console = "\n".join(complaints)
    complaints.clear()
    line = len(tree.read("game/browser/app.py").splitlines())
    assert f'File "game/browser/app.py", line {line}' in console
    assert failing in console
    assert "AssertionError: Asserts are on" in console


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("game/games/golf.py", "def oops(:"),
        ("game/browser/app.py", "def oops(:"),
        ("static/js/board/board.js", "const oops = ;"),
        ("static/css/board/index.css", ".oops { color: red; } }"),
        ("static/pages/embed.html", "{{ oops( }}"),
    ],
)
def test_a_syntax_error_is_shown_and_the_next_edit_recovers(tree, name, mistake):
    tree.append(name, mistake)
    status, text = get(tree)
    assert status == 500
    assert name in text.replace("\\", "/")
    assert mistake in text
    tree.undo_edits()
    assert get(tree)[0] == 200


def test_quick_edits_to_a_game_reach_the_pages(tree):
    acme = tree.read("game/games/acme.py")
    for name in ("Dingos", "Jackal"):  # The file's size stays the same.
        tree.write("game/games/acme.py", acme.replace('"Coyote"', f'"{name}"'))
        assert f">{name}</option>" in get(tree, "embedding.html")[1]


def test_a_rule_set_added_by_one_line_plays_in_full(tree, new_page):
    tree.append("game/games/acme.py", THREE_PASS_ACME)
    page = new_page()
    page.goto(f"{tree.url}?game=three-pass&deal=185")  # The reserve's 2S can always go up.
    board = Board(page).ready()

    board.click("How to play")
    expect(board.dialog).to_contain_text("How to play Three-pass Acme")
    expect(board.dialog).to_contain_text("you may go through it three times")
    page.keyboard.press("Escape")

    through_the_stock = ["d"] * board.pile("stock").locator(".card").count()
    for number in (1, 2, 3):
        board.hurry(through_the_stock if number == 1 else ["d", *through_the_stock])
        expect(board.pile("stock")).to_contain_text(f"Pass {number}/3")
    made = board.moves
    board.tap(board.pile("stock"))
    expect(board.message).to_have_text("All three passes are used up")
    assert board.moves == made

    board.click("Hint")
    expect(board.card("2S")).to_have_attribute("data-hint", "from")
    expect(board.message).to_contain_text("Two of Spades")

    board.click("New game")
    board.dialog.get_by_role("button", name="New deal").click()
    board.expect_stats(played=1, won=0)
    board.find("[data-command=rule-set]").first.dispatch_event("click")
    board.dialog.locator("[value=acme]").click()
    board.expect_stats(played=0)

    games_offered = re.compile(r'<select name="game">.*?</select>', re.S)
    assert games_offered.search(get(tree, "embedding.html")[1])[0].count("<option") == 19
    shipped = (SITE / "embedding.html").read_text("utf-8")
    assert games_offered.search(shipped)[0].count("<option") == 18
