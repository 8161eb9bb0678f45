"""A view as a picture, for a notebook."""

from collections.abc import Iterator
from html import escape

from game.cards import RANK_LETTERS, UNSEEN, Card, is_red, rank, suit
from game.library.printing import headline
from game.rules import Rules
from game.table import View
from game.ui.table import speech
from game.ui.table.layout import arrange
from game.ui.table.picture import picture_of

WIDTH, HEIGHT = 50, 70
_PITCH, _ROW, _MARGIN = 58, 96, 12
_STEP_DOWN, _STEP_ON_A_BACK, _STEP_ACROSS = 21, 8, 28


def as_html(rules: Rules, view: View) -> str:
    """One SVG, with no script or style sheet, since notebooks strip those."""
    arrangement = arrange(rules, "wide")
    parts, right, bottom = [], 0.0, 0.0
    for name, pile in picture_of(rules, view).items():
        spot = arrangement.spots[name]
        left, top = spot.x * _PITCH, spot.rows * _ROW + spot.down * WIDTH
        if name not in rules.covers:
            parts.append(_rectangle(left, top, 'fill="#0002" stroke="#fff5"'))
        if name in ("stock", "reserve"):
            parts.append(_text(left + WIDTH / 2, top + HEIGHT + 15, f"{name} {len(pile)}", 12))
        right, bottom = max(right, left + WIDTH), max(bottom, top + _ROW)
        for x, y, card in _spread(rules, name, pile):
            parts.append(_card(left + x, top + y, card))
            bottom = max(bottom, top + y + HEIGHT)
    width, height = round(right) + 2 * _MARGIN, round(bottom) + 2 * _MARGIN
    title = escape(f"{headline(rules, view)}. {speech.top_cards(rules, view)}")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-weight="bold" text-anchor="middle"><title>{title}</title>'
        f'<rect width="{width}" height="{height}" rx="10" fill="#14693f"/>'
        f'<g transform="translate({_MARGIN} {_MARGIN})">{"".join(parts)}</g></svg>'
        f"<p>{escape(headline(rules, view))}</p>"
    )


def _spread(rules: Rules, name: str, pile: tuple[Card, ...]) -> Iterator[tuple[int, int, Card]]:
    """The cards that show, each with its distance from the pile's corner."""
    if name not in rules.columns:
        shown = pile[-rules.waste_shown :] if name == "waste" else pile[-1:]
        yield from ((place * _STEP_ACROSS, 0, card) for place, card in enumerate(shown))
        return
    y = 0
    for card in pile:
        yield 0, y, card
        y += _STEP_ON_A_BACK if card == UNSEEN else _STEP_DOWN


def _card(x: float, y: float, card: Card) -> str:
    if card == UNSEEN:
        return _rectangle(x, y, 'fill="#a8232f" stroke="#fff"')
    ink, symbol = "#cf1c2c" if is_red(card) else "#1b1f24", "♣♦♥♠"[suit(card)] + "\ufe0e"
    index = RANK_LETTERS[rank(card) - 1].replace("T", "10") + symbol
    paper = _rectangle(x, y, 'fill="#fffefb" stroke="#7d877f"')
    return paper + _text(x + 15, y + 16, index, 13, ink) + _text(x + 28, y + 56, symbol, 30, ink)


def _rectangle(x: float, y: float, paint: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{WIDTH}" height="{HEIGHT}" rx="5" {paint}/>'


def _text(x: float, y: float, text: str, size: int, ink: str = "#fff") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size}" fill="{ink}">{text}</text>'
