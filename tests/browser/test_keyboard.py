from playwright.sync_api import expect


def test_the_menu_and_its_dialogs_work_by_keyboard_and_give_the_focus_back(visit):
    board = visit("?game=acme&deal=5")
    keyboard, more = board.page.keyboard, board.button("More")

    def press(*keys):
        for key in keys:
            keyboard.press(key)

    board.hurry("d")
    more.focus()
    press("Enter")
    expect(more).to_have_attribute("aria-expanded", "true")
    for key, name in [
        ("End", "Keyboard shortcuts"),
        ("ArrowLeft", "Settings"),
    ]:
        press(key)
        expect(board.button(name)).to_be_focused()
    press("Home", "ArrowRight", "ArrowDown", "Enter")
    expect(board.message).to_have_text("There is nothing to redo")
    expect(more).to_be_focused()
    for way in (
        ["Settings"],
        ["Statistics"],
        ["Other deals", "Restart this deal"],
        ["Other deals", "Play a deal by number"],
        ["Share"],
    ):
        press("Enter")
        for name in way:
            board.button(name).focus()
            press("Enter")
        expect(board.find("dialog[open]:not(.menu) :focus")).to_have_count(1)
        press("Escape")
        expect(more).to_be_focused()
    press("Enter", "Escape")
    expect(more).to_be_focused()
    expect(more).to_have_attribute("aria-expanded", "false")


def test_a_question_raised_on_a_card_returns_the_focus_to_the_table_either_way(visit):
    board = visit("?game=acme&deal=5")
    board.hurry("d")
    for keys in (["2", "n", "Escape"], ["n", "Tab", "Enter"]):
        for key in keys:
            board.page.keyboard.press(key)
        expect(board.find(".felt :focus")).to_have_count(1)
    board.expect_stats(played=1)


def test_keys_work_on_a_russian_layout(visit):
    board = visit("?game=acme&deal=5")
    board.hurry("d d")
    control = 2
    for key, code, modifiers in (("г", "KeyU", 0), ("я", "KeyZ", control)):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        board.devtools.send("Input.dispatchKeyEvent", event)
    board.expect_moves([])


def test_after_choosing_a_deal_by_keyboard_space_deals(visit):
    board = visit("?game=acme&deal=5")
    for name in ("More", "Other deals", "Play a deal by number"):
        board.button(name).press("Enter")
    board.page.keyboard.type("77\n")
    expect(board.element).to_have_attribute("data-deal", "77")
    board.page.keyboard.press("Space")
    board.expect_moves(["d"])


def test_down_in_the_menu_moves_down(visit):
    board = visit("?game=acme&deal=5")
    board.button("More").press("Enter")
    for key, name in [
        ("ArrowDown", "Redo"),
        ("ArrowDown", "Other deals"),
        ("ArrowRight", "Rule set"),
        ("ArrowDown", "Share"),
        ("ArrowUp", "Rule set"),
    ]:
        board.page.keyboard.press(key)
        expect(board.button(name)).to_be_focused()
