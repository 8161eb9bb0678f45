import re
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, Board
from tools.loopback import SITE

PAGES = sorted(
    p.relative_to(SITE).as_posix() for p in SITE.rglob("*.html") if "offline" not in p.name
)

# The server also hears from the service worker, which stores the whole site.
FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name)"


class Links(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, _tag, attributes):
        self.found += [value for name, value in attributes if name in ("href", "src")]


def try_it(page):
    board = Board(
        page, page.locator("upcard-game.try"), touch=page.evaluate("navigator.maxTouchPoints")
    )
    board.element.scroll_into_view_if_needed()
    return board.ready()


def test_every_link_is_relative_and_leads_somewhere_and_no_policy_names_a_host():
    assert len(PAGES) >= 19
    for page in PAGES:
        html = (SITE / page).read_text("utf-8")
        assert not re.search(r"//|\*", re.search(r'Security-Policy" content="(.*?)"', html)[1])
        for link in Links(html).found:
            assert not re.match(r"/|\w+:", link)
            assert (SITE / urlsplit(urljoin(page, link)).path).is_file(), link


@pytest.mark.parametrize("game", ["aces-up", "acme", "canfield", "spider"])
def test_an_article_reads_without_javascript_and_states_its_odds(visit, game):
    page = visit(f"rules/{game}.html", state=None, java_script_enabled=False).page
    assert page.locator("ol.rules li").count() >= 5
    expect(page.locator(".odds").first).to_contain_text(
        re.compile(r"\d+\.\d%.*deals.*\d+\.\d%", re.S)
    )


def test_on_paper_an_article_is_dark_on_white_and_writes_out_what_cannot_be_played(visit):
    page = visit("rules/aces-up.html", state=None, color_scheme="dark").page
    written_out = ["Move the Ace of Diamonds to the gap.", "Can you win?", "It is time to deal."]
    for is_printed in (False, True):
        if is_printed:
            page.emulate_media(media="print")
            page.evaluate("dispatchEvent(new Event('beforeprint'))")
        for words in written_out:
            expect(page.get_by_text(words).first).to_be_visible(visible=is_printed)
    expect(page.locator("h1")).to_have_css("color", "rgb(29, 37, 33)")
    expect(page.locator(".try")).to_be_hidden()


def test_python_waits_for_the_examples_which_answer_taps_and_keep_nothing(visit):
    page = visit("rules/aces-up.html", state=None).page
    page.get_by_role("heading", name="The rules").evaluate("it => it.scrollIntoView()")
    expect(page.locator("[mode=diagram] [data-card]").last).to_be_attached()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert not any("/board-" in path for path in page.evaluate(FETCHED))
    for index, (code, answer) in enumerate(
        [
            ("7H", "Yes: the King of Hearts beats the Seven of Hearts"),
            ("AC", "Aces are high, so they are never discarded"),
            ("KS", "Yes: the Ace of Spades beats the King of Spades"),
            ("3H", "No higher Heart is on top of another column"),
        ]
    ):
        board = Board(page, page.locator(".example upcard-game").nth(index))
        board.element.scroll_into_view_if_needed()
        board.ready().tap(board.card(code))
        expect(board.message).to_have_text(answer)
    assert sum(path.endswith(".wasm") for path in page.evaluate(FETCHED)) == 1
    assert board.stored() == {}


def test_in_an_article_keys_act_only_on_the_focused_board_and_links_keep_its_deal(visit):
    page = visit("rules/acme.html", state=None).page
    board = try_it(page)
    board.play("d")
    top = page.evaluate("scrollY")
    page.keyboard.press("Space")
    board.expect_moves(["d", "d"])
    assert page.evaluate("scrollY") == top
    page.get_by_role("heading", name="Try it").click()
    page.keyboard.press("u")
    page.keyboard.press("Space")
    page.wait_for_function(f"() => scrollY > {top + 200}")
    board.expect_moves(["d", "d"])
    board.expect_stats(played=0)

    board.click("More")
    expect(board.dialog.get_by_role("link", name="Calendar")).to_be_visible()
    page.keyboard.press("Escape")

    deal = board.deal
    for link in page.get_by_role("link", name="on the full board").all():
        expect(link).to_have_attribute("href", re.compile(rf"index.html\?game=acme&deal={deal}$"))
    page.get_by_role("textbox", name="Deal number").fill("#12")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"index.html\?game=acme&deal=(%23)?12$"))


def test_on_a_phone_a_wide_games_example_has_cards_as_large_as_its_board_has(visit):
    page = visit("rules/forty-thieves.html#missed-gap", state=None, **PHONE).page
    example = Board(page, page.locator(".tip upcard-game").first).ready()
    example.click("Step forward")
    expect(example.message).to_contain_text("you have a gap")
    widths = [board.find(".card").last.bounding_box()["width"] for board in (example, try_it(page))]
    assert widths[0] >= 0.9 * widths[1]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_embedding_page_previews_the_snippet_that_it_offers(visit, site):
    board = visit("embedding.html")
    board.page.get_by_role("combobox", name="Game").select_option("Coyote")
    board.page.get_by_role("textbox", name="Deal").fill("12")
    board.page.keyboard.press("Tab")
    expect(board.element).to_have_attribute("data-deal", "12")
    snippet = board.page.locator("#script-snippet")
    expect(snippet).to_contain_text(f'src="{site.url}embed.js"')
    expect(snippet).to_contain_text('game="coyote" deal="12"')
