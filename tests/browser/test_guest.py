"""A board in ordinary pages, built with real libraries. Each page load checks several things."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.bad_hosts import hold, missing
from tests.browser.driver import Board
from tests.browser.host_page import PACKAGES, host_fixture  # noqa: F401
from tools.loopback import SITE

ACME = '<upcard-game game="acme" deal="5"></upcard-game>'
SMALL = '<upcard-game position="7H / 3D KH / 2C / -; stock 9H 2S KD 4H"></upcard-game>'
BOOTSTRAP = {
    "head": '<link rel="stylesheet" href="bootstrap.min.css">',
    "libraries": ["bootstrap/dist/css/bootstrap.min.css", "bootstrap/dist/js/bootstrap.min.js"],
}
NO_FULL_SCREEN = """<script>
Object.defineProperty(Document.prototype, "fullscreenEnabled", { value: false })</script>"""
WIDTHS = """(all) => all.map((it) =>
  [it.getBoundingClientRect().width, it.closest("section").getBoundingClientRect().width])"""


def test_the_element_fills_any_ordinary_parent_and_overflows_none(host):
    parents = [
        "",
        "d-flex",
        "d-flex justify-content-center align-items-center",
        "d-flex flex-column align-items-center",
        "d-inline-block",
        "d-table mx-auto",
        "float-start",
        'd-grid" style="place-items: center',
    ]
    elements = ['load="click"', 'load="click" position="7H/-/-/-"', 'mode="diagram" deal="3"']
    sections = [
        f'<section class="clearfix"><div class="{parent}"><upcard-game {attributes}></upcard-game>'
        "</div></section>"
        for parent in parents
        for attributes in elements
    ]
    page = host(f'<main class="container">{"".join(sections)}</main>', **BOOTSTRAP)
    expect(page.locator("upcard-game svg")).to_have_count(len(sections))
    for width in (320, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        for own, parents_width in page.locator("upcard-game").evaluate_all(WIDTHS):
            assert own == pytest.approx(parents_width, abs=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_in_a_slide_show_drags_follow_the_scale_and_input_that_the_board_takes_stops(host):
    page = host(
        f"""<div class="reveal"><div class="slides">
          <section>{SMALL}</section><section>Second</section>
        </div></div><script src="reveal.js"></script>
        <script>
          Reveal.initialize({{ width: 1400, transition: "none", scrollActivationWidth: 0 }});
          window.released = [];
          addEventListener("keyup", ({{ key }}) => released.push(key));
          window.swipes = [];
          for (const kind of ["mousedown", "mousemove", "mouseup"])
            addEventListener(kind, ({{ buttons }}) => swipes.push([kind, buttons]));
        </script>""",
        head='<link rel="stylesheet" href="reveal.css">',
        libraries=["reveal.js/dist/reveal.js", "reveal.js/dist/reveal.css"],
        viewport={"width": 880, "height": 600},
        has_touch=True,
    )
    board = Board(page).ready()
    assert page.evaluate("Reveal.getScale()") == pytest.approx(0.6, abs=0.02)
    start, end = board.point(board.card("KH")), board.point(board.pile("4"))
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    assert board.point(board.card("KH")) == pytest.approx(end, abs=2)
    page.mouse.up()
    board.expect_moves(["KH-4"])
    page.mouse.move(*start)
    assert page.evaluate("swipes") == [["mousemove", 0]] * 2  # Before the drag, and after it.

    board.touch = True
    board.play("7H-x 2C-1")  # Leftward, which is the swipe for the next slide.
    board.find(".felt").focus()
    for key in ("Space", "ArrowRight", "u"):
        page.keyboard.press(key)
    board.expect_moves(["KH-4", "7H-x", "2C-1"])
    assert page.evaluate("[Reveal.getIndices().h, released]") == [0, []]
    page.keyboard.press("PageDown")
    assert page.evaluate("[Reveal.getIndices().h, released]") == [1, ["PageDown"]]


def test_no_name_in_the_host_matters_and_the_board_gets_out_from_under_its_layers(host):
    runtime = "".join(path.read_text("utf-8") for path in SITE.glob("assets/py*.js"))
    probed = set(re.findall(r"(?:typeof |globalThis\.|window\.)([A-Za-z_]\w{2,})", runtime))
    names = sorted(probed | {"Deno", "Bun", "Module", "WasmOffsetConverter", "py-0", "pyodide"})
    page = host(
        f"""<nav class="navbar fixed-top bg-dark" style="z-index: 2147483647; height: 60px"></nav>
        <div class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg">
          <div class="modal-content" style="transform: translateY(60px)">{ACME}</div>
        </div></div>
        {"".join(f'<h2 id="{name}"></h2>' for name in names)}{NO_FULL_SCREEN}
        <script src="bootstrap.min.js"></script>
        <script>
          new bootstrap.Modal(".modal").show();
          const API = {{}}, read = () => {{}}, load = () => {{}};
          var process = {{ versions: {{ node: "20" }} }}, importScripts = () => {{}};
        </script>""",
        **BOOTSTRAP,
    )
    board = Board(page).ready()
    board.play("d")
    page.keyboard.press("f")
    assert board.find(".board").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 800}
    assert page.evaluate("document.elementFromPoint(640, 20).localName") == "upcard-game"
    page.keyboard.press("Space")
    board.click("Undo")
    board.expect_moves(["d"])

    page.keyboard.press("Escape")  # The first is the board's, and the second the host's.
    assert board.find(".board").bounding_box() == board.element.bounding_box()
    expect(page.locator(".modal")).to_have_class(re.compile("show"))
    page.keyboard.press("Escape")
    expect(page.locator(".modal")).to_be_hidden()


@pytest.mark.parametrize(
    "own", ['<script type="mpy">pass</script>', '<script type="module" src="core.js"></script>']
)
def test_a_host_with_a_pyscript_of_its_own_is_pointed_to_the_iframe(host, site, own):
    core = [path.relative_to(PACKAGES) for path in (PACKAGES / "@pyscript/core/dist").glob("*.js")]
    page = host(ACME.replace(">", ' load="click">', 1), head=own, libraries=core)
    page.wait_for_function("() => customElements.get('py-script') || document.scripts[0].text")
    page.get_by_role("button", name="Play solitaire").click()
    cause = Board(page).ready("error").find(".cause")
    expect(cause).to_contain_text("This page runs a PyScript of its own.")
    expect(cause).to_contain_text(f"iframe of {site.url}embed.html")


def test_boards_fail_and_recover_together_and_show_their_cards_meanwhile(host, site, complaints):
    site.fault = lambda handler: "/board-" in handler.path and not missing(handler)
    page = host(SMALL * 2, viewport={"width": 700, "height": 1000})
    first, second = (Board(page, each).ready("error") for each in page.locator("upcard-game").all())
    site.fault = lambda handler: "/game-" in handler.path and not missing(handler)
    first.element.get_by_role("button", name="Try again").click()
    for board in (first, second):
        expect(board.find(".cause")).to_contain_text("404 for game.bin")

    arrives = hold(site, "/game-")
    complaints.clear()
    second.click("Try again")
    place, height = first.point(first.card("2C")), first.element.bounding_box()["height"]
    first.tap(first.card("7H"))
    arrives.set()
    second.ready()
    first.ready().expect_moves(["7H-x"])
    assert first.point(first.card("2C")) == pytest.approx(place, abs=1)
    assert first.element.bounding_box()["height"] == height

    second.element.evaluate("board => board.setAttribute('mode', 'diagram')")
    expect(second.ready("diagram").find("button")).to_have_count(0)
    second.element.evaluate("board => board.removeAttribute('mode')")
    second.ready().play("7H-x")


def test_a_cached_embed_js_finds_the_files_of_a_newer_release(host, site, complaints):
    """The old release's board.js is cached too, but the Python that it names has gone."""
    (board_js,) = SITE.glob("assets/board-*.js")
    old = {
        "embed.js": (SITE / "embed.js").read_text("utf-8").replace(board_js.name, "board-old.js"),
        "board-old.js": re.sub(r"game-\w+\.bin", "game-old.bin", board_js.read_text("utf-8")),
    }

    def from_the_cache(handler):
        content = old.get(handler.path.rpartition("/")[2], "").encode()
        if content:
            handler.send_response(200)
            handler.send_header("Content-Type", "text/javascript")
            handler.send_header("Content-Length", str(len(content)))
            handler.end_headers()
            handler.wfile.write(content)
        return bool(content)

    site.fault = from_the_cache
    Board(host(ACME)).ready().play("d")
    assert "assets/game-old.bin" in site.requests

    del old["board-old.js"]
    page = host(ACME)
    expect(Board(page).find(".felt [data-card]")).to_have_count(9)
    page.close()
    complaints.clear()
