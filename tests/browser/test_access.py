import pytest
from playwright.sync_api import expect

from game.cards import name
from game.table import DRAW
from game.ui.speech import PILE_NAMES
from tests.helpers import Device, careless, move, result, winning
from tools.loopback import SITE

AXE = (SITE.parents[1] / "node_modules/axe-core/axe.min.js").read_text("utf-8")
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PAGES = ["daily.html", "embed.html", "embedding.html"] + [
    f"rules/{game}.html" for game in ("aces-up", "acme", "coyote", "canfield")
]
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
            arrow_to(page, name(step.card))
            page.keyboard.press("Enter")
            assert f"Picked up the {name(step.card)}" in page.evaluate("heard.splice(0)")[0]
        if step.to in "1234":
            page.keyboard.press(step.to)
        elif step.to not in ("x", "f"):
            arrow_to(page, PILE_NAMES[step.target])
        page.keyboard.press("Enter")
        (said,) = page.evaluate("heard.splice(0)")
        assert step == DRAW or said.startswith(name(step.card))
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


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(
        """async (tags) => {
          for (const board of document.querySelectorAll("upcard-game"))
            for (const animation of board.shadowRoot.getAnimations()) animation.finish();
          const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
          const { violations } = await axe.run(options);
          return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target}`));
        }""",
        WCAG_AA,
    )


def with_a_record():
    device = Device()
    device.record().ledgers["aces-up"].try_add([result(n, left=n % 4) for n in range(9)])
    device.finish("aces-up", 20260726, careless("aces-up", 20260726))
    return device.store


@pytest.mark.parametrize(
    "looks",
    [
        {"color_scheme": "light"},
        {"color_scheme": "dark", "viewport": {"width": 360, "height": 740}},
    ],
    ids=["light", "dark phone"],
)
def test_axe_finds_nothing_on_any_page_or_dialog(visit, looks):
    board = visit("?game=aces-up&deal=20260726", state="lost", stored=with_a_record(), **looks)
    page, found = board.page, {}
    found["lost"] = violations(page)
    board.click("More")
    found["menu"] = violations(page)
    for item in ("Statistics", "Rule set", "Settings", "Other deals"):
        page.keyboard.press("Escape")
        board.choose(item)
        found[item] = violations(page)
    page.keyboard.press("Escape")
    board.click("Review")
    expect(board.find(".aside")).to_contain_text("Hint, which never peeks")
    found["review"] = violations(page)
    board.click("Close the replay")
    board.click("Acme")
    board.hurry("d")
    board.click("New game")
    found["question"] = violations(page)
    board.click("Keep playing")
    board.click("Aces Up")
    board.choose("Games in progress")
    found["games in progress"] = violations(page)
    for dialog in ("choose-deal", "peek", "autoplay", "shortcuts", "reset", "share"):
        page.keyboard.press("Escape")
        board.find(f"dialog.{dialog}").evaluate("dialog => dialog.showModal()")
        found[dialog] = violations(page)
    for path in PAGES:
        visit(path, page=page, state=None)
        element = page.locator("upcard-game, upcard-calendar").last
        element.scroll_into_view_if_needed()
        expect(element).not_to_have_attribute("data-state", "loading")
        found[path] = violations(page)
    assert {place: faults for place, faults in found.items() if faults} == {}


def test_in_forced_colours_cards_and_marks_still_show(visit):
    board = visit("?game=aces-up&deal=3", forced_colors="active")
    board.click("Hint")
    face = board.find(".card[data-hint] .face")
    expect(face).to_have_css("outline-style", "solid")
    assert "svg" in face.evaluate("face => getComputedStyle(face).backgroundImage")
    assert violations(board.page) == []
