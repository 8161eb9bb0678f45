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
    for position, problem in [
        ("", "Put some cards"),
        ("7H/7H/-/-", "The Seven of Hearts is there twice"),
        ("7X/-/-/-", "“7X” is not a card. Cards look like 7H, TS or AC."),
    ]:
        text.fill(position)
        expect_refusal(page, problem)
    page.get_by_role("button", name="Clear the table").click()
    expect_refusal(page, "Put some cards")
    text.fill("7H / - / - / -; stock 2C")
    expect_refusal(page, "4 at a time")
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
    expect(page.locator(".announcement")).to_contain_text(
        "the Eight of Clubs cannot lie on the Eight of Diamonds"
    )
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


def test_a_card_moves_out_of_a_foundation_and_a_foundation_gathers_those_under_it(visit):
    page = visit("embedding.html", state=None).page
    page.get_by_role("radio", name="Diagram").check()
    page.get_by_role("combobox", name="Game").select_option("Acme")
    text = page.get_by_role("textbox", name="paste a position")
    text.fill("6H / - / - / 9C; stock 3H; foundations 7C")
    expect(page.locator("#script-snippet")).to_contain_text("foundations 7C")

    def put(card, pile):
        page.get_by_role("radio", name=pile).check()
        page.get_by_role("toolbar").get_by_role("button", name=card).press("Enter")

    put("Five of Clubs", "Column 2")
    expect(text).to_have_value("6H / 5C / - / 9C; stock 3H; foundations 4C AD AH AS")
    put("Ace of Clubs", "Column 3")
    expect(page.locator(".news")).to_have_text("In Acme, the Aces stay on their foundations.")
    put("Seven of Hearts", "Foundations")
    page.get_by_role("button", name="Take off Four of Clubs").press("Enter")
    expect(text).to_have_value("- / 5C / - / 9C; foundations 3C AD 7H AS")

    page.get_by_role("combobox", name="Game").select_option("Canfield")
    text.fill("- / - / - / -; foundations 2C; base Q")
    expect(page.locator("#script-snippet")).to_contain_text("base Q")
    put("Ace of Clubs", "Column 1")
    expect(text).to_have_value("AC / - / - / -; foundations KC; base Q")


def test_a_deal_makes_an_example_and_few_cards_make_a_goal_that_can_be_counted(visit):
    page = visit("embedding.html").page
    snippet, verdict = page.locator("#script-snippet"), page.locator(".verdict")
    page.get_by_role("combobox", name="Game").select_option("Acme")
    page.get_by_role("combobox", name="Start from").select_option("A deal number")
    page.get_by_role("radio", name="Worked example").check()
    recorder = Board(page, page.locator(".recorder upcard-game"))
    recorder.element.scroll_into_view_if_needed()
    recorder.ready().play("d")
    expect(snippet).to_contain_text(f'deal="{recorder.deal}" moves="d" start="0"')
    expect(page.get_by_role("textbox", name="Deal")).to_have_value(str(recorder.deal))
    preview = Board(page, page.locator(".preview"))
    expect(preview.find(".board")).to_have_attribute("data-study", "example")

    page.get_by_role("radio", name="Exercise").check()
    page.get_by_role("combobox", name="Start from").select_option("Cards that I set up")
    text = page.get_by_role("textbox", name="paste a position")
    text.fill("2C / 3C / 9H / 2D; reserve 7S")
    page.get_by_role("combobox", name="Goal").select_option("Put 3 more on the foundations")
    expect(verdict).to_contain_text("Checked: “Put three more cards on the foundations”")
    expect(snippet).to_contain_text('goal="left 45"')
    text.fill("2C / 3C / 9H / 2D; reserve 7S ??")
    expect(verdict).to_contain_text("depends on cards that were not named")
    expect(page.get_by_role("button", name="Copy the element")).to_be_enabled()
