"""Exercises, worked examples, puzzles, the guided game and the page that makes snippets."""

import re

import pytest
from playwright.sync_api import expect

from game.lessons import PLANS
from game.notation import format_move
from game.puzzles import puzzles_of
from tests.browser.driver import PHONE, Board
from tests.helpers import Device, play
from tests.puzzles.steps import steps_of
from tools.loopback import SITE, Loopback

AXE = (SITE.parents[1] / "node_modules/axe-core/axe.min.js").read_text("utf-8")
TABLE = "5S AS / 3D AH / - / AC"
HEAR = """window.heard = [];
for (const name of ["solved", "failed"])
  addEventListener(`upcard:${name}`, () => heard.push(name));"""


def faults_of_access(page):
    page.evaluate(AXE)
    found = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in found]


@pytest.fixture
def article(tmp_path, site, new_page):
    """Opens a page on another origin."""
    with Loopback(tmp_path) as server:

        def opened(body, page=None):
            head = '<meta charset="utf-8"><title>Article</title><link rel="icon" href="data:,">'
            html = f'<!doctype html><html lang="en">{head}<main><h1>Article</h1>{body}</main>'
            (tmp_path / "index.html").write_text(html, "utf-8")
            page = page or new_page(script=HEAR, viewport={"width": 296, "height": 1600})
            page.goto(server.url)
            return page

        yield opened


def test_an_exercise_an_example_and_a_mistake_in_a_narrow_article(article, site):
    page = article(
        f"""<script type="module" src="{site.url}embed.js"></script>
        <upcard-game position="{TABLE}" goal="left 1" prompt="Free it" mark="AS"></upcard-game>
        <upcard-game position="{TABLE}" moves="AS-3 {{<b>So.</b>}} 5S-x" start="1"></upcard-game>
        <upcard-game position="{TABLE}" goal="triumph"></upcard-game>"""
    )
    exercise, example, mistake = (Board(page, page.locator("upcard-game").nth(n)) for n in range(3))
    expect(exercise.ready().card("AS")).to_have_attribute("data-mark", "note")
    exercise.play("AH-3")
    exercise.ready("lost").click("Undo")
    exercise.click("Hint")
    expect(exercise.card("AS")).to_have_attribute("data-hint", "from")
    for _ in range(2):
        exercise.play("AS-3 5S-x")
        exercise.ready("won").click("Reset")
    assert page.evaluate("heard") == ["failed", "solved"]

    expect(example.ready().message).to_have_text("<b>So.</b>")
    example.play("5S-x AC-1")
    example.click("Back to the line")
    page.keyboard.press("ArrowLeft")
    example.expect_moves(["AS-3"])

    expect(mistake.ready("error").message).to_contain_text("“triumph” is not a goal")
    cut = page.locator("upcard-game .study-buttons").evaluate_all(
        "(rows) => rows.filter((row) => row.scrollWidth > row.parentNode.clientWidth).length"
    )
    assert (cut, exercise.stored(), faults_of_access(page)) == (0, {}, [])
    assert b"/Font" in page.pdf()  # It is not blank: see static/css/board/print.css.


def test_a_puzzle_is_solved_on_a_phone_and_the_next_one_comes(visit):
    start = puzzles_of("acme")[599].start
    board = visit("puzzles.html?game=acme&puzzle=600", **PHONE)
    waiting = start.stock + start.waste + start.reserve
    expect(board.find(".waiting-cards li")).to_have_count(len(waiting))
    assert faults_of_access(board.page) == []
    board.play_steps(steps_of("acme", 600))
    expect(board.ready("won").find(".rating")).to_contain_text("+")
    board.click("Next puzzle")
    board.ready().pause()
    assert "puzzle=600" not in board.page.url
    board.click("Solution")
    expect(board.button("Step forward")).to_have_attribute("data-dimmed", "")
    assert {key.split(":")[1] for key in board.stored()} == {"format", "puzzles"}

    board.click("Acme")
    board.dialog.get_by_role("button", name="Spider").click()
    expect(board.page).to_have_url(re.compile("game=spider-2"))
    board.pause()
    board.click("How to play")
    expect(board.dialog).to_contain_text("King")


def test_a_newcomer_takes_the_guided_game_and_goes_on_to_a_real_one(visit):
    board = visit(**PHONE)
    board.click("Guided game")
    expect(board.message).to_contain_text("tap the Six of Spades")
    assert faults_of_access(board.page) == []
    board.pause()
    board.play(PLANS["aces-up"].line.split()[:6])
    board.click("Finish")
    board.ready("won").pause()
    board.click("Play a real game")
    board.ready().expect_stats(played=0)
    expect(board.button("Guided game")).to_be_hidden()


def test_another_games_guided_game_plays_on_to_its_next_rule_and_outlasts_a_reload(visit):
    lesson = Device().tab(lesson="klondike").session
    board = visit("?game=klondike", **PHONE)
    board.click("Guided game")
    while "next-rule" not in lesson.strip.buttons:
        expect(board.message).to_have_text(lesson.message)
        board.pause()
        board.play([format_move(lesson.hinted)])
        play(lesson, lesson.hinted)
    board.reload().click("Next rule")
    lesson.auto_finish()
    lesson.deselect()
    expect(board.message).to_have_text(lesson.message)


def test_an_exercise_is_made_without_the_notation_and_works_where_it_is_pasted(visit, article):
    preview = visit("embedding.html")
    page, snippet = preview.page, preview.page.locator("#script-snippet")
    preview.tap(preview.pile("stock"))
    page.get_by_role("radio", name="Exercise").check()
    page.get_by_role("button", name="Clear the table").click()
    for column, cards in {1: "5S AS", 2: "3D AH", 4: "AC"}.items():
        page.get_by_role("radio", name=f"Column {column}").check()
        for code in cards.split():
            page.locator(f'.pack [value="{code}"]').click()
    page.get_by_role("combobox", name="Goal").select_option("Win")
    expect(page.locator(".verdict")).to_contain_text("The best possible is to discard one card")
    expect(page.get_by_role("button", name="Copy the element")).to_be_disabled()

    page.get_by_role("combobox", name="Goal").select_option("The best possible")
    page.get_by_role("checkbox", name="my own solution").check()
    recorder = Board(page, page.locator(".recorder upcard-game"))
    recorder.element.scroll_into_view_if_needed()
    recorder.ready().play("AS-3 5S-x")
    page.get_by_role("textbox", name="to column 3").fill('Say "lift" {first} & <go>')
    expect(snippet).to_contain_text("(first)")
    expect(snippet).to_contain_text(f'position="{TABLE}" goal="left 1"')
    assert (preview.stored(), faults_of_access(page)) == ({}, [])

    article(page.locator("#frame-snippet").inner_text(), page)
    board = Board(page, page.frame_locator("iframe").locator("upcard-game")).ready()
    board.click("Solution")
    board.pause()
    board.click("Step forward")
    expect(board.message).to_have_text('Say "lift" (first) & <go>')
