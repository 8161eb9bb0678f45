"""What a writer has done on embedding.html outlives a change of cards, a reload and a paste."""

import html
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.driver import Board

TABLE = "5S AS / 3D AH / - / AC"
PROMPT = 'Say “go”, "now" & <b>then</b>'
MOVES = "{Look.} AS-3 {It’s <img src=x> in the way.} 5S-x {Gone.}"
EXAMPLE = {"game": "aces-up", "position": TABLE, "prompt": PROMPT, "moves": MOVES, "start": "1"}
SCRIPT = '<script type="module" src="https://example.org/embed.js"></script>'
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied"); } });"""
READ_FORM = """(form) => [...form.elements].filter((field) => field.offsetParent)
  .map(({ name, value, checked }) => [name, value, checked])"""


def element(attributes, quotes='""', between=" "):
    fields = (f"{name}={quotes[0]}{html.escape(it)}{quotes[1]}" for name, it in attributes.items())
    return f"<upcard-game {between.join(fields)}></upcard-game>"


class Maker:
    def __init__(self, visit, **options):
        self.page = page = visit("embedding.html", state=None, **options).page
        self.position = page.get_by_role("textbox", name="paste a position")
        self.snippet = page.locator("#script-snippet")
        self.verdict = page.locator(".verdict")
        self.status = page.locator(".starting-over [role=status]")
        self.rows = page.locator(".line-editor li label > span")
        self.recorder = Board(page, page.locator(".recorder upcard-game"))

    def press(self, name):
        self.page.get_by_role("button", name=name).press("Enter")

    def paste(self, text):
        self.page.locator(".starting-over details").evaluate("(it) => { it.open = true; }")
        self.page.get_by_role("textbox", name="Paste the element").fill(text)
        self.press("Edit this snippet")

    def comment(self, move):
        return self.page.get_by_role("textbox", name=move)

    def form(self):
        return self.page.locator(".maker").evaluate(READ_FORM)

    def expect(self, text):
        expect(self.snippet).to_contain_text(text, timeout=90_000)

    def play(self, move, *, after):
        self.recorder.element.scroll_into_view_if_needed()
        self.recorder.expect_moves(after.split())
        self.recorder.hurry(move)


def test_moves_and_comments_outlive_changes_to_the_cards_a_reload_and_back(visit):
    maker = Maker(visit)
    page = maker.page
    page.get_by_role("radio", name="Worked example").check()
    maker.position.fill("5S AS / 3D 2H / - / 4H")
    expect(maker.recorder.element).to_have_attribute(
        "position", "5S AS / 3D 2H / - / 4H", timeout=90_000
    )
    maker.play("AS-3 5S-x 2H-x", after="")
    maker.comment("to column 3").fill("Lift.")
    maker.comment("Discard 2").fill("Low.")
    page.get_by_role("combobox", name="Open at").select_option("Move 2")
    page.get_by_text("Highlight cards or piles").click()
    page.get_by_role("checkbox", name="Two of Hearts").check()
    whole = 'mark="2H" moves="AS-3 {Lift.} 5S-x 2H-x {Low.}" start="2"'
    maker.expect(whole)

    page.locator('.pack [value="9C"]').click()
    maker.expect('position="5S AS 9C / 3D 2H / - / 4H" mark="2H" moves="2H-x {Low.}" start="0"')
    expect(maker.rows.filter(has_text="left out")).to_have_count(2)
    expect(maker.verdict).to_contain_text("2 of your moves are not allowed")
    maker.position.fill("5S AS / 3")
    expect(maker.verdict).to_contain_text("4 columns")
    page.reload()
    maker.position.fill("5S AS / 3D / - / -")
    maker.expect('/ -" moves="AS-3 {Lift.} 5S-x" start="2"')
    maker.position.fill("5S AS / 3D 2H / - / 4H")
    maker.expect(whole)

    maker.play("3D-1", after="AS-3 5S-x 2H-x")
    maker.expect("2H-x {Low.} 3D-1")
    for place in ("3/4", "2/4"):
        maker.recorder.button("Step back").press("Enter")
        expect(maker.recorder.element.get_by_text(place)).to_be_visible()
    maker.play("2H-1", after="AS-3 5S-x")
    maker.expect('5S-x 2H-1 2H-x {Low.} 3D-1"')
    maker.press("Remove the move: Two of Hearts to column 1")
    maker.expect('5S-x 2H-x {Low.} 3D-1"')

    page.get_by_role("radio", name="Column 4").check()
    before = maker.form(), maker.snippet.inner_text()
    page.get_by_role("link", name="Credits and licences").click()
    page.go_back()
    maker.expect("3D-1")
    assert (maker.form(), maker.snippet.inner_text()) == before
    assert page.evaluate("Object.keys(sessionStorage)") == ["upcard:maker"]


def test_a_snippet_is_read_as_people_paste_it(visit):
    maker = Maker(visit)
    plain = element(EXAMPLE)
    maker.paste(f"{SCRIPT}\n{plain}")
    maker.expect("Gone.")
    expect(maker.page.get_by_role("textbox", name="Prompt")).to_have_value(PROMPT)
    expect(maker.comment("to column 3")).to_have_value("It’s <img src=x> in the way.")
    form, snippet = maker.form(), maker.snippet.inner_text()
    address = f"https://example.org/embed.html?{urlencode(EXAMPLE)}"
    for text in [
        snippet,
        maker.page.locator("#frame-snippet").inner_text(),
        element(EXAMPLE, "“”"),
        element(EXAMPLE, ("&#8221;", "&#8243;")),
        element(EXAMPLE, "''", "\n  ").replace("in the", "in\n  the"),
        f"Try this:\n> {element(EXAMPLE, between=chr(10) + '> ')}",
        html.escape(snippet),
        f"<IFRAME SRC=”{address[:60]}\n{address[60:]}” width=100%></IFRAME>",
        address.replace("&", "&amp;"),
    ]:
        maker.press("Start again")
        maker.paste(text)
        expect(maker.status).to_have_text("The snippet is in the form below.")
        assert maker.form() == form, text

    for text, cause in [
        ("", "no board"),
        (SCRIPT, "no board"),
        ('<iframe src="https://example.org/film"></iframe>', "no board"),
        (plain[:60], "cut short"),
        (element({"game": "<b>chess"}), "no game “<b>chess”"),
        (element({"position": "5C / 5C / - / -"}), "The Five of Clubs is there twice"),
        (element({"deal": "1", "moves": "d {So"}), "no partner"),
        (element({"deal": "1", "moves": "e4"}), "“e4” is not a move"),
        (element({"deal": "1", "goal": "draw"}), "“draw” is not a goal"),
    ]:
        maker.paste(text)
        expect(maker.status).to_contain_text(cause)
        assert maker.form() == form, text

    maker.paste(element({"deal": "7", "load": "click"}) + plain)
    expect(maker.status).to_contain_text("The first of these boards")
    expect(maker.status).to_contain_text("no place for its “load”")
    maker.page.locator(".starting-over").get_by_role("button", name="Undo").press("Enter")
    expect(maker.snippet).to_have_text(snippet)


def test_each_kind_comes_back_whole_even_where_storage_is_blocked(visit):
    maker = Maker(visit, script=BLOCK_STORAGE)
    for attributes in [
        {"game": "coyote", "deal": "today", "theme": "dark", "hide": "games stats"},
        {"mode": "diagram", "game": "acme", "position": "9C / 8C / 7C / -", "mark": "2 7C-2 8C-1"}
        | {"labels": "labels", "hide": "foundations"},
        {"game": "aces-up", "position": TABLE, "goal": "left 1", "moves": "AS-3 {So.} 5S-x"},
    ]:
        maker.paste(element(attributes))
        maker.expect(element(attributes).replace("7C-2 8C-1", "8C-1 7C-2"))


def test_a_damaged_draft_gives_a_blank_form(visit):
    draft = '{"v": 1, "fields": {"kind": "example"}, "line": {"steps": 5}}'
    maker = Maker(visit, script=f"if (location.host) sessionStorage['upcard:maker'] = '{draft}'")
    maker.expect('game="aces-up" deal="today"')
