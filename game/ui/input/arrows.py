"""Where an arrow key leads among controls that lie in rows."""

from game.ui.table.geometry import Area


def next_place(areas: list[Area], at: int, key: str) -> int:
    """`areas` are in reading order. Past either end it comes round."""
    if key in ("ArrowLeft", "ArrowRight"):
        return (at + (1 if key == "ArrowRight" else -1)) % len(areas)
    here, is_down = areas[at], key == "ArrowDown"
    below = [area for area in areas if area.middle.y > here.bottom]
    above = [area for area in areas if area.middle.y < here.top]
    candidates = (below if is_down else above) or areas
    first = candidates[0] if is_down else candidates[-1]
    row = [area for area in candidates if first.top < area.middle.y < first.bottom]
    return areas.index(min(row, key=lambda area: abs(area.middle.x - here.middle.x)))
