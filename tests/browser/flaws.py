"""Looks a board over for words that overlap, are cut off or are small, and for covered controls."""

from pathlib import Path

FLAWS = (Path(__file__).parent / "flaws.js").read_text("utf-8")
USUAL_TEXT_PX = 16
SMALLEST_TEXT_PX = 10
# The text size takes one frame to be noticed and one to be set. What follows from it takes a third.
SETTLE = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def set_screen(board, width, height, text_scale=1):
    """The text size is the browser's own setting."""
    size = round(USUAL_TEXT_PX * text_scale)
    board.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
    board.page.set_viewport_size({"width": width, "height": height})
    has_arrived = f"({width / size - 0.01}em < width < {width / size + 0.01}em)"
    board.page.wait_for_function("(query) => matchMedia(query).matches", arg=has_arrived)
    board.page.evaluate(SETTLE)


def flaws_of(element, text_scale=1):
    smallest = SMALLEST_TEXT_PX * text_scale
    return element.evaluate(f"(element) => {{ {FLAWS}; return flawsOf(element, {smallest}); }}")
