"""What is drawn without Python: diagrams, and the cards of a board that has not started."""

import gzip

from playwright.sync_api import expect

from game.cards import CODES, shuffled
from tests.browser.driver import Board
from tests.browser.host_page import host_fixture  # noqa: F401
from tools.loopback import SITE

POSITION = "7H / ?? 9H / 2C / -; stock ?? ?? ?? ??"
# How much of the element's width and height the cards take, and how far they are off centre.
FILL = """(element) => {
  const parts = [...element.shadowRoot.querySelectorAll("[data-pile]")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const [box, all] = [element.getBoundingClientRect(), (side) => boxes.map((each) => each[side])];
  const [left, right] = [Math.min(...all("left")), Math.max(...all("right"))];
  const [top, bottom] = [Math.min(...all("top")), Math.max(...all("bottom"))];
  const offCentre = Math.abs(left + right - box.left - box.right) / 2;
  return [(right - left) / box.width, (bottom - top) / box.height, offCentre];
}"""


def diagram(attributes):
    return f'<upcard-game mode="diagram" {attributes}></upcard-game>'


def test_twenty_diagrams_cost_under_60_kb_and_court_pictures_come_only_if_shown(host, site):
    pips = [code for code in CODES if code[0] not in "JQK"]
    positions = [" / ".join(pips[first : first + 8 : 2]) for first in range(20)]
    page = host("".join(diagram(f'position="{position}"') for position in positions))
    expect(page.locator("[data-state=diagram] [data-card]")).to_have_count(80)
    page.locator("upcard-game").last.scroll_into_view_if_needed()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert site.requests == ["embed.js"]
    assert len(gzip.compress((SITE / "embed.js").read_bytes())) <= 60_000

    page.locator("upcard-game").first.evaluate("it => it.setAttribute('position', 'KS/-/-/-')")
    expect(page.locator('[data-card="KS"] image')).to_be_attached()
    assert [path.partition("-")[0] for path in site.requests] == ["embed.js", "assets/courts"]

    # Drawing is a task of its own, and so never lengthens that of a script.
    add = """async (html) => {
      document.body.insertAdjacentHTML("beforeend", html);
      await null;
      return document.body.lastChild.dataset.state;
    }"""
    assert page.evaluate(add, diagram('deal="3"')) == "loading"


def test_a_diagram_marks_labels_describes_and_prints_its_cards(host):
    page = host(
        diagram(f'position="{POSITION}" mark="7h, stock 2♣-4"')
        + diagram('game="acme" deal="5" labels')
    )
    marked, labelled = (Board(page, element) for element in page.locator("upcard-game").all())
    labelled.ready("diagram")
    marks = "all => all.map(({ dataset }) => dataset.card ?? dataset.pile)"
    assert sorted(marked.find("[data-mark]").evaluate_all(marks)) == ["2C", "7H", "stock"]
    expect(marked.find('[data-card="9H"][data-in="2"]')).to_be_visible()
    expect(marked.element.get_by_role("img")).to_have_accessible_name(
        "A position in Aces Up. Stock: 4 cards, face down. Column 1: Seven of Hearts. "
        "Column 2: a face-down card, then Nine of Hearts on top. Column 3: Two of Clubs. "
        "Column 4: a gap. Highlighted: Seven of Hearts, Stock. "
        "An arrow leads from the Two of Clubs to Column 4."
    )
    for label in ("Stock", "Waste", "Reserve", "Foundations", "Columns"):
        expect(labelled.element.get_by_text(label)).to_be_visible()
    expect(labelled.find("[data-card]")).to_have_count(9)
    assert page.warnings == []

    # Printers leave backgrounds out, so nothing that matters may be one, or be white on one.
    page.emulate_media(media="print")
    expect(labelled.element.get_by_text("Stock")).to_have_css("fill", "rgb(0, 0, 0)")
    expect(labelled.element).to_have_css("break-inside", "avoid")


def test_cards_fill_their_space_centred_and_the_height_fits_unless_the_host_sets_one(host):
    page = host(
        diagram('position="7H / 9H / 2C / 3D"')
        + diagram('position="7H 2D 3D 4D 5D / 9H / 2C / -"')
        + diagram('game="canfield" deal="5" labels')
        + diagram(f'position="{POSITION}" style="height: 90px"')
    )
    expect(page.locator("[data-state=diagram]")).to_have_count(4)
    for width in (320, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        for element in page.locator("upcard-game").all():
            across, down, off_centre = element.evaluate(FILL)
            assert 0.65 < down <= 1
            assert (0.7 if width == 320 else 0) < across <= 1
            assert off_centre < 2
        assert element.bounding_box()["height"] == 90


def test_every_mistake_in_an_attribute_is_named_on_the_board_or_in_the_console(host, site):
    on_the_board = {
        'position="7H / ZZ / - / -"': "“ZZ” is not a card",
        'position="7H / 7H / - / -"': "7H is there twice",
        'game="whist" position="-/-/-/-"': "There is no game “whist”",
        'position="<b>x</b> /-/-/-"': "4 columns",
        'deal="soon"': "“soon” is not a deal number",
        "": "This needs a position",
    }
    in_the_console = {
        'theme="night"': "theme has no word “night”",
        'hide="bar stat"': "hide has no word “stat”",
        'mode="diagramm"': "mode has no word “diagramm”",
        'postion="7H"': "There is no attribute “postion”",
        'position="7H/-/-/ZZ"': "“ZZ” is not a card",
        'game="spider"': "There is no game “spider”",
        'deal="later"': "“later” is not a deal number",
        'deal="3" moves="3D-x hop"': "The move “hop” cannot be made",
        'deal="3" moves="3D-x" start="2"': "“start” is a move from 0 to 1, not “2”",
        'deal="3" goal="triumph"': "“triumph” is not a goal",
        'deal="3" mark="stock pile"': "mark has “pile”",
        'goal="Leave 3."': "This needs a position",
        'position="7H/-/-/-; stock 8H" goal="2 left"': "The stock deals 4 at a time",
        "labels": 'Only mode="diagram" has labels',
    }
    in_a_diagram = {
        'mark="8C"': "mark has “8C”",
        'mark="waste"': "mark has “waste”",
        'goal="win"': "its goal does nothing",
        'deal="3"': "A deal does nothing beside a position",
        'labels="no"': "labels has no word “no”",
        'load="lazy"': "load has no word “lazy”",
    }
    page = host(
        "".join(map(diagram, on_the_board))
        + "".join(f'<upcard-game load="click" {each}></upcard-game>' for each in in_the_console)
        + "".join(diagram(f'position="{POSITION}" {each}') for each in in_a_diagram)
        + diagram('game="acme" position="9C 8D / - / - / -"')
        + '<upcard-game id="typed" mode=" Diagram" theme="DARK" hide="Bar,stats" deal="#3"'
        ' labels="False"'
        ' class="a" tabindex="0" data-x="1" aria-describedby="b" x-data></upcard-game>'
    )
    for element, words in zip(
        page.locator("upcard-game").all(), on_the_board.values(), strict=False
    ):
        expect(element).to_have_attribute("data-state", "error")
        expect(element.get_by_text(words)).to_be_visible()
    expect(page.locator("#typed[theme=dark][hide='bar stats']")).to_have_attribute(
        "data-state", "diagram"
    )
    expect(page.locator("#typed").get_by_text("Columns")).to_have_count(0)
    expected = [*in_the_console.values(), *in_a_diagram.values()]
    expected += ["its load does nothing", "8D cannot lie on 9C"]
    assert [words for words in expected if words not in " ".join(page.warnings)] == []
    assert len(page.warnings) == len(expected)
    assert not any("/board-" in path for path in site.requests)


def test_a_frames_address_makes_a_diagram_and_keeps_its_unnamed_cards(visit, site):
    board = visit("embed.html?mode=diagram&labels&mark=7H&position=7H/9H/2C/??.", state="diagram")
    expect(board.find('[data-card="7H"][data-mark]')).to_be_in_viewport()
    expect(board.find('[data-pile="4"] .back')).to_be_in_viewport()
    expect(board.element.get_by_text("Columns")).to_be_visible()
    assert not any("/board-" in path for path in site.requests)
    for ending in ("? ? ? ?", "?? ?? ?? ??", "?? ?? ?? ???", "? ? ? ?).", "?? ? 3C 4C?"):
        address = f"embed.html?mode=diagram&position=7H/-/-/-; stock {ending}"
        expect(visit(address, page=board.page, state="diagram").find(".count")).to_have_text("4")


def test_a_poster_shows_the_cards_that_it_can_know_and_never_the_stock(host, site):
    page = host(
        f'<upcard-game load="click" position="{POSITION}" moves="7H-x {{Lower.}} 9H-1" start="2">'
        '</upcard-game><upcard-game load="click" deal="3"></upcard-game>'
        '<upcard-game load="click"></upcard-game>'
    )
    cards = "it => [...it.shadowRoot.querySelectorAll('[data-card]')].map((c) => c.dataset.card)"
    shown = [element.evaluate(cards) for element in page.locator("upcard-game").all()]
    assert shown == [["9H", "2C", "7H"], [CODES[card] for card in shuffled(3)[:4]], []]
    expect(page.locator("upcard-game").last.locator(".back")).to_have_count(5)
    assert site.requests == ["embed.js"]


def test_a_diagram_needs_no_webassembly(host, new_page):
    address = host(diagram(f'position="{POSITION}"')).url
    page = new_page(script="delete window.WebAssembly")
    page.goto(address)
    expect(page.locator('[data-card="7H"]')).to_be_visible()
