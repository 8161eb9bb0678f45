"""Which language a board speaks, and that all of it fits a small phone."""

import re

import pytest
from playwright.sync_api import expect

from game.publishing.languages import language_of
from tests.browser.bad_hosts import hold
from tests.browser.driver import Board
from tests.browser.flaws import flaws_of, set_screen
from tests.browser.host_page import host_fixture  # noqa: F401
from tests.browser.scenes import dialogs, endings, studies

FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
WORDS = """(board) => [
  board.innerText,
  ...[...board.querySelectorAll("[aria-label]")].map((it) => it.getAttribute("aria-label")),
].join("\\n")"""
NOT_TO_TRANSLATE = re.compile("Upcard|English|Deutsch|Français|Español|Ctrl|Cmd|Esc|Enter|Space")


def said(code, message):
    return language_of(code).sentences[message]


def undo_button(board):
    return board.find(".actions [data-command=undo]")


@pytest.mark.parametrize(
    ("code", "tour"),
    [("de", dialogs), ("de", endings), ("de", studies), ("ja", dialogs)],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_long_words_and_japanese_fit_a_small_phone(visit, new_page, code, tour):
    board, flaws = Board(new_page(locale=code), language=code), {}
    for scene in tour(visit, board):
        set_screen(board, 320, 568)
        found = flaws_of(board.find(".board"))
        if code == "ja":
            words = NOT_TO_TRANSLATE.sub("", board.find(".board").evaluate(WORDS))
            found += re.findall("[A-Za-z]*[a-z]{2}", words)
        if found:
            flaws[scene] = found
    assert flaws == {}


def test_the_setting_beats_the_address_which_beats_the_browser_and_the_game_goes_on(visit):
    board = visit("?game=acme&deal=5&lang=fr", locale="de-AT")
    page = board.page
    expect(undo_button(board)).to_have_text(said("fr", "board.undo"))
    assert re.findall(r"words-(\w+)", page.evaluate(FETCHED)) == ["fr"]
    board.play("d")
    expect(undo_button(board.reload())).to_have_text(said("fr", "board.undo"))

    board.find("[data-command=menu]").click()
    board.find("[data-command=settings]").click()
    board.find("[name=language]").select_option("ru")
    expect(board.dialog.get_by_role("heading").first).to_have_text(said("ru", "board.settings"))
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    board.ready().expect_moves(["d"])
    board.find("[name=language]").select_option("automatic")
    expect(undo_button(board)).to_have_text(said("fr", "board.undo"))

    visit("daily.html", page=page, state=None)
    expect(page.locator("th").first).to_have_attribute("abbr", "Montag")
    expect(page.locator(".day[aria-current]")).to_contain_text(re.compile(r"\d\. \w+ 20\d\d"))
    expect(page.get_by_role("link", name="Acme")).to_have_attribute("href", "rules/de/acme.html")


def test_each_element_of_a_page_speaks_the_language_round_it(host):
    page = host(
        """<div lang="de-CH"><upcard-game position="7H / KH / 2C / -"></upcard-game></div>
        <upcard-game position="7H / KH / 2C / -" lang="es"></upcard-game>
        <upcard-game mode="diagram" game="acme" deal="1" labels lang="ja"></upcard-game>"""
    )
    german, spanish = (Board(page, page.locator("upcard-game").nth(n)) for n in range(2))
    for board, code, words in [
        (german, "2C", "Kreuz"),
        (spanish, "2C", "trébol"),
        (german, "KH", "Herz"),
    ]:
        board.element.scroll_into_view_if_needed()
        board.ready().tap(board.card(code))
        expect(board.message).to_contain_text(words)
        board.pause()
    expect(page.locator("[mode=diagram] svg")).to_contain_text(said("ja", "label.stock"))
    spanish.page.keyboard.press("Escape")
    spanish.play("7H-x")
    spanish.element.evaluate("it => it.removeAttribute('lang')")
    expect(spanish.find(".board")).to_have_attribute("lang", "en")
    spanish.ready().expect_moves(["7H-x"])


def test_an_english_article_is_marked_so_and_its_boards_speak_the_readers_language(visit):
    page = visit("rules/golf.html#first-gain", state=None, locale="de").page
    example = Board(page, page.locator(".tip:has(#first-gain) upcard-game")).ready()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(example.find(".board")).to_have_attribute("lang", "de")
    expect(example.message).to_have_attribute("lang", "en")


def test_the_welcome_is_translated(visit, site):
    python_arrives = hold(site, "/stdlib-")
    board = visit(state=None, wait_until="commit", locale="ru")
    expect(board.find(".step-text")).to_contain_text(re.compile("^[^a-z]{20,}$"))
    python_arrives.set()
    board.ready()


@pytest.mark.parametrize("code", ["ru", "fr", "es"])
def test_the_header_and_the_bar_fit_a_small_phone(visit, new_page, code):
    board = Board(new_page(locale=code))
    set_screen(board, 320, 568)
    visit("rules/habits.html", page=board.page, state=None)
    expect(board.page.locator("header")).to_contain_text(said(code, "site.play"))
    assert flaws_of(board.page.locator("header")) == []
    visit("?game=acme&deal=5", page=board.page, state="playing")
    assert flaws_of(board.find(".board")) == []


def test_every_language_works_offline(visit, site):
    board = visit()
    expect(board.page.locator("[data-offline-note]")).to_have_text("Ready to play offline")
    board.page.context.set_offline(True)
    site.fault = lambda handler: handler.connection.close() or True
    visit("?lang=ja", page=board.page)
    expect(undo_button(board)).to_have_text(said("ja", "board.undo"))
