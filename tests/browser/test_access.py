import pytest
from playwright.sync_api import expect

from game.messages import card_name
from game.rules import RULE_SETS
from game.table import DRAW
from game.ui.table.speech import pile_name
from tests.browser.scenes import PAGES
from tests.helpers import Device, careless, move, result, target_of, winning
from tools.loopback import SITE

AXE = (SITE.parents[1] / "node_modules/axe-core/axe.min.js").read_text("utf-8")
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The rules whose findings depend on the theme or the size. The rest need only be run once.
OF_LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]
LIGHT_DESKTOP = "light", {"width": 1280, "height": 800}
DARK_PHONE = "dark", {"width": 360, "height": 740}
# What a screen reader says on reaching a control: its group, if that has a name, and its own name.
FOCUS = """() => {
  const focused = document.querySelector("upcard-game").shadowRoot.activeElement;
  return [focused.closest("[role=group]")?.ariaLabel, focused.ariaLabel].join(" ");
}"""
LISTEN = """(board) => {
  window.heard = [];
  for (const region of board.shadowRoot.querySelectorAll("[role=status], [role=alert]")) {
    const hear = () => region.textContent && heard.push(region.textContent);
    new MutationObserver(hear).observe(region, { childList: true, subtree: true });
  }
}"""


def arrow_to(page, words):
    for _ in range(12):
        if words in page.evaluate(FOCUS):
            return
        page.keyboard.press("ArrowRight")
    pytest.fail(f"The arrows never reach {words}")


@pytest.mark.parametrize("game", ["aces-up", "acme"])
def test_a_deal_is_won_through_roles_names_and_keys_alone(visit, game):
    deal, line = winning(game)
    board = visit(f"?game={game}&deal={deal}")
    page = board.page
    board.element.evaluate(LISTEN)
    for _ in range(8):
        page.keyboard.press("Tab")
    expect(page.get_by_role("application", name="Table").locator(":focus")).to_have_count(1)
    for step in map(move, line):
        if step != DRAW:
            arrow_to(page, card_name(step.card))
            page.keyboard.press("Enter")
            assert f"Picked up the {card_name(step.card)}" in page.evaluate("heard.splice(0)")[0]
        if step.to in "1234":
            page.keyboard.press(step.to)
        elif step.to not in ("x", "f"):
            arrow_to(page, pile_name(RULE_SETS[board.game], target_of(step)))
        page.keyboard.press("Enter")
        (said,) = page.evaluate("heard.splice(0)")
        assert step == DRAW or said.startswith(card_name(step.card))
    assert said.endswith("The game is won")
    page.keyboard.press("Tab")
    expect(board.button("New deal")).to_be_focused()


def test_keys_read_out_the_table_and_a_repeated_refusal_is_heard_again(visit):
    board = visit("?game=aces-up&deal=3")
    board.element.evaluate(LISTEN)
    for key in ("t", "m", "2", "C", "Space", "Space"):
        board.page.keyboard.press(key)
    assert board.page.evaluate("heard") == [
        "Stock, 48 cards. Column 1, Ace of Diamonds. Column 2, Three of Diamonds. "
        "Column 3, Seven of Spades. Column 4, Queen of Spades",
        "Three of Diamonds to the discard pile. Seven of Spades to the discard pile",
        "Column 2, from the top: Three of Diamonds",
        *["Discard the Three of Diamonds before dealing"] * 2,
    ]
    focused = board.element.get_by_role("button", name="Three of Diamonds")
    expect(focused).to_be_focused()
    assert focused.evaluate("card => getComputedStyle(card, '::before').borderTopStyle") == "solid"


def violations(page, rules=WCAG_AA):
    """In the open dialog if there is one, since nothing else can be reached then."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(
        """async (runOnly) => {
          const roots = [...document.querySelectorAll("upcard-game")].map((it) => it.shadowRoot);
          for (const animation of roots.flatMap((root) => root.getAnimations())) animation.finish();
          const dialog = roots[0]?.querySelector("dialog[open]");
          const options = { runOnly, resultTypes: ["violations"], preload: false };
          const { violations } = await axe.run(dialog ?? document, options);
          return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target}`));
        }""",
        rules,
    )


class Audit:
    """Gathers what axe finds in both themes, on a desktop and a phone, with one load of a page."""

    def __init__(self, page):
        self.page, self.found = page, {}
        self.looks = [LIGHT_DESKTOP, DARK_PHONE]

    def check(self, place):
        faults = violations(self.page)
        self.looks.reverse()
        theme, size = self.looks[0]
        self.page.emulate_media(color_scheme=theme)
        self.page.set_viewport_size(size)
        if faults := faults + violations(self.page, OF_LOOKS):
            self.found[place] = faults


def with_a_record():
    device = Device()
    device.record().ledgers["aces-up"].try_add([result(n, left=n % 4) for n in range(9)])
    device.finish("aces-up", 20260726, careless("aces-up", 20260726))
    return device.store


def test_axe_finds_nothing_on_the_board_or_in_any_dialog(visit):
    board = visit("?game=aces-up&deal=20260726", state="lost", stored=with_a_record())
    audit, opened = Audit(board.page), set()

    def check_dialog():
        opened.add(kind := board.dialog.get_attribute("class"))
        audit.check(kind)
        board.page.keyboard.press("Escape")
        expect(board.find("dialog[open]")).to_have_count(0)

    audit.check("result")
    for entry in ("Statistics", "Rule set", "Settings", "Other deals", "Share"):
        board.choose(entry)
        check_dialog()
    board.click("Review")
    expect(board.find(".thinking")).to_be_hidden()
    audit.check("review")
    board.find("[data-command=go-back]:visible").first.click()
    board.click("Acme")
    board.hurry("d")
    board.click("Hint")
    expect(board.find("[data-hint=from]")).to_be_visible()
    audit.check("hint")
    for button in ("More", "How to play", "Seen cards", "New game"):
        board.click(button)
        check_dialog()
    board.click("Aces Up")
    board.choose("Games in progress")
    check_dialog()
    # The rest have little or nothing to be filled in.
    every = board.find("dialog").evaluate_all("all => all.map((dialog) => dialog.className)")
    for unopened in sorted(set(every) - opened):
        board.find(f"dialog.{unopened}").evaluate(
            """(dialog) => {
              for (const text of dialog.querySelectorAll(":is(h2, [data-text]):empty"))
                text.textContent = "Words";
              dialog.showModal();
            }"""
        )
        check_dialog()
    board.choose("Guided game")
    audit.check("guided game")
    assert audit.found == {}


def test_axe_finds_nothing_on_any_other_page(visit, new_page):
    audit = Audit(new_page())
    for path in PAGES:
        visit(path, page=audit.page, state=None)
        for element in audit.page.locator("upcard-game, upcard-calendar").all()[-1:]:
            element.scroll_into_view_if_needed()
            expect(element).not_to_have_attribute("data-state", "loading")
        audit.check(path)
    assert audit.found == {}


def test_in_forced_colours_cards_and_marks_still_show(visit):
    board = visit("?game=aces-up&deal=3", forced_colors="active")
    board.click("Hint")
    face = board.find(".card[data-hint] .face")
    expect(face).to_have_css("outline-style", "solid")
    assert "svg" in face.evaluate("face => getComputedStyle(face).backgroundImage")
    assert violations(board.page) == []
