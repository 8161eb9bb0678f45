"""Runs every snippet of docs/embedding.md, on one page of another origin."""

import re

from playwright.sync_api import expect

from tests.browser.driver import Board
from tests.browser.host_page import host_fixture  # noqa: F401
from tools.loopback import SITE

DOC = (SITE.parents[1] / "docs/embedding.md").read_text("utf-8")


def snippets(language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", DOC, re.S))


def test_every_snippet_does_what_the_page_says(host, site):
    body = snippets("html").replace("https://example.org/solitaire/", site.url)
    page = host(body, head=f"<style>{snippets('css')}</style>", script=False)
    boards = [Board(page, element) for element in page.locator("upcard-game").all()]
    today, aces_up, acme, klondike, layout, diagram, example, exercise = boards
    for board in boards:
        board.element.scroll_into_view_if_needed()
        board.ready("diagram" if board in (layout, diagram) else "playing")
    expect(today.find(".board")).to_have_css("background-color", "rgb(36, 71, 107)")
    aces_up.play("7H-x")
    acme.play("7C-1 4D-f")
    klondike.play("5H-3")
    expect(klondike.card("9C")).to_be_visible()
    expect(layout.element.get_by_text("Reserve")).to_be_visible()
    expect(diagram.find("[data-card][data-mark]")).to_have_count(2)

    expect(example.message).to_have_text("This uncovers the Jack.")
    example.click("Step forward")
    example.expect_moves(["9C-4", "9D-x"])

    page.evaluate("addEventListener('upcard:solved', () => (window.solved = true))")
    exercise.play("AD-4 9D-x TC-1 TC-x AC-1 KC-x")
    exercise.ready("won")
    assert page.evaluate("solved")

    page.locator("iframe").scroll_into_view_if_needed()
    assert Board(page, page.frame_locator("iframe").locator("upcard-game")).ready().game == "acme"
    assert [it for it in page.warnings if "web-share" not in it] == []  # Linux has no such feature.
