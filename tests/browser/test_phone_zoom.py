"""An iPhone zooms by itself on small fields and on double taps, and then stays zoomed."""

from tests.browser.bad_hosts import hold
from tests.browser.driver import PHONE
from tests.browser.scenes import PAGES

# Locators reach into the board's shadow root, and closed dialogs have their sizes too.
SMALL = """(fields) => fields.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
  .map((field) => field.outerHTML)"""
# touch-action also covers what an element holds, but not past a dialog, which scrolls by itself.
ZOOMING = """(all) => {
  const zooms = (it) => !it || (getComputedStyle(it).touchAction === "auto" &&
    (it.matches("dialog") || zooms(it.assignedSlot ?? it.parentElement)));
  return all.filter(zooms).map((it) => it.outerHTML);
}"""


def test_no_field_is_under_16_px_and_no_button_zooms_on_any_page_or_dialog(visit, new_page, site):
    # A board has all its markup and styles before Python starts, which is not needed here.
    page = new_page(**PHONE)
    hold(site, "/stdlib-")
    fields = 0
    for path in ["index.html", *PAGES]:
        visit(path, page=page, state=None, wait_until="domcontentloaded")
        for board in page.locator("upcard-game:not([mode=diagram], [load=click]):visible").all():
            board.scroll_into_view_if_needed()
            board.locator(".board").wait_for()
        found = page.locator("input, select, textarea")
        fields += found.count()
        assert found.evaluate_all(SMALL) == [], path
        assert page.locator("button, dialog").evaluate_all(ZOOMING) == [], path
        # Forbidding zoom would hide the fault, and shut out those who need to zoom.
        viewport = page.locator("meta[name=viewport]").get_attribute("content")
        assert "maximum-scale" not in viewport
        assert "user-scalable" not in viewport
    assert fields > 50
