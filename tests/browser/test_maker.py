"""embedding.html, used by the screen alone. test_studies.py makes an exercise there."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Board
from tests.browser.host_page import host_fixture  # noqa: F401

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
HEAR_ANNOUNCEMENTS = """(region) => {
  window.announced = [];
  const observer = new MutationObserver(() => announced.push(region.textContent));
  observer.observe(region, { childList: true });
}"""


def copied(page, way):
    page.get_by_role("button", name=f"Copy the {way}").click()
    expect(page.locator(":focus + [role=status]")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def expect_refusal(page, words):
    expect(page.locator(".verdict")).to_contain_text(words)
    for button in page.get_by_role("button", name="Copy the").all():
        expect(button).to_be_disabled()


def test_a_board_an_example_and_a_diagram_work_where_they_are_pasted(visit, host):
    page = visit("embedding.html", **CLIPBOARD).page
    page.get_by_role("combobox", name="Start from").select_option("Cards that I set up")
    text = page.get_by_role("textbox", name="paste a position")
    page.get_by_text("Highlight cards or piles").click()
    page.get_by_role("checkbox", name="Column 2").check()
    for position, problem in [("", "Put some cards"), ("7H/7H/-/-", "7H is there twice")]:
        text.fill(position)
        expect_refusal(page, problem)
    page.get_by_role("button", name="Clear the table").click()
    expect_refusal(page, "Put some cards")
    text.fill("5s as / 3♦ ah / - / ac")
    snippets = [copied(page, "element")]

    page.get_by_role("radio", name="Worked example").check()
    expect_refusal(page, "Play the example’s moves")
    recorder = Board(page, page.locator(".recorder upcard-game"))
    recorder.element.scroll_into_view_if_needed()
    recorder.ready().play("AS-3 5S-x")
    page.get_by_role("combobox", name="Open at").select_option("Move 1")
    expect(page.locator("#script-snippet")).to_contain_text('5S-x" start="1"')
    page.locator(".announcement").evaluate(HEAR_ANNOUNCEMENTS)
    page.get_by_role("textbox", name="to column 3").press_sequentially("Why? <i>")
    snippets.append(copied(page, "element"))
    assert page.evaluate("announced") == []

    page.get_by_role("radio", name="Diagram").check()
    page.get_by_role("combobox", name="Game").select_option("Acme")
    text.fill("9C / 8D 8C / - / 2H")
    expect(page.locator(".announcement")).to_contain_text("8C cannot lie on 8D")
    text.fill("9C / 8C / - / 2H; stock ? ?")
    page.get_by_role("combobox", name="arrow from").select_option("Eight of Clubs")
    page.get_by_role("checkbox", name="Leave out the foundations").check()
    snippets += [copied(page, "element"), copied(page, "iframe")]

    page = host("".join(snippets), script=False, viewport={"width": 700, "height": 1400})
    board, example, diagram = (Board(page, it) for it in page.locator("upcard-game").all())
    board.ready().play("AS-3")
    expect(board.pile("2")).to_have_attribute("data-mark", "note")
    expect(example.ready().message).to_have_text("Why? <i>")
    for each in (diagram, Board(page, page.frame_locator("iframe").locator("upcard-game"))):
        expect(each.ready("diagram").element.get_by_role("img")).to_have_accessible_name(
            "A position in Acme. Stock: 2 cards, face down. Column 1: Nine of Clubs. "
            "Column 2: Eight of Clubs. Column 3: a gap. Column 4: Two of Hearts. "
            "Highlighted: Column 2. An arrow leads from the Eight of Clubs to Column 1."
        )
    assert [it for it in page.warnings if "web-share" not in it] == []  # Linux has no such feature.


def test_a_double_tap_takes_off_one_card_but_quick_taps_on_the_pack_all_count(visit):
    page = visit("embedding.html", state=None, **PHONE).page
    finger = Board(page, touch=True)
    page.get_by_role("radio", name="Diagram").check()
    text = page.get_by_role("textbox", name="paste a position")
    text.fill("2C 3C 4C / - / - / -")

    def tap(name, times):
        button = page.get_by_role("button", name=name, exact=True)
        button.scroll_into_view_if_needed()
        finger.tap_quickly([finger.middle(button)] * times)

    tap("Take off Two of Clubs", 3)
    tap("Face down card", 2)
    expect(text).to_have_value("3C 4C ?? ?? / - / - / -")
