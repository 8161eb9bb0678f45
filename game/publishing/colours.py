"""An owner's two colours, and the many that follow from them.

A style sheet marks a colour as `var(--site-KIND, #usual)`. The felt's shades grow darker with it.
Its tints take its hue but keep their lightness, so that words stay as easy to read.
"""

import re
from colorsys import hls_to_rgb, rgb_to_hls

USUAL_FELT = "#17754a"
HEADER = "#0d3f2b"

_MARKED = re.compile(r"var\(--site-(shade|tint|accent), *(#\w+)\)")


def recoloured(text: str, felt: str | None, accent: str | None) -> str:
    def colour(mark: re.Match[str]) -> str:
        kind, usual = mark.groups()
        if kind == "accent":
            return accent or usual
        return shade(usual, felt) if kind == "shade" else _like(usual, felt, _luminance(usual))

    return _MARKED.sub(colour, text)


def shade(usual: str, felt: str | None) -> str:
    if felt is None or usual == USUAL_FELT:
        return felt or usual
    return _like(usual, felt, _luminance(usual) * _luminance(felt) / _luminance(USUAL_FELT))


def contrast(one: str, other: str) -> float:
    """As WCAG has it: from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _like(usual: str, felt: str | None, luminance: float) -> str:
    if felt is None:
        return usual
    hue, _, strength = rgb_to_hls(*_parts(felt))
    strength *= rgb_to_hls(*_parts(usual))[2] / rgb_to_hls(*_parts(USUAL_FELT))[2]
    ladder = (hls_to_rgb(hue, step / 255, min(strength, 1)) for step in range(256))
    colours = ("#" + bytes(round(255 * part) for part in parts).hex() for parts in ladder)
    return min(colours, key=lambda colour: abs(_luminance(colour) - luminance))


def _parts(colour: str) -> list[float]:
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    return [part / 255 for part in bytes.fromhex(digits)]


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _parts(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
