"""When something that the player got wrong comes back."""

_SECONDS_TO_WAIT = (0, 10 * 60, 24 * 3600, 3 * 24 * 3600)


def is_due(misses: int, last_tried: int, now: float) -> bool:
    """Each miss makes the wait longer. A clock that was set back does not."""
    wait = _SECONDS_TO_WAIT[min(misses, len(_SECONDS_TO_WAIT) - 1)]
    return abs(now - last_tried) >= wait
