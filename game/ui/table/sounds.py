"""What the table sounds like. Each sound is a few rustles and notes, which the browser makes."""

from typing import Literal, NamedTuple

from game.cards import CODES
from game.rules import Rules
from game.table import DRAW, TO_DISCARD, TO_FOUNDATION, Move
from game.ui.events import Advanced, Ended, Event, Opened, Played, Refused, Revisited


class Voice(NamedTuple):
    kind: Literal["rustle", "note"]
    hertz: float
    """A note's pitch, or the middle of a rustle's band of noise."""
    seconds: float
    volume: float
    delay: float = 0


class Sound(NamedTuple):
    voices: tuple[Voice, ...]
    vibration: tuple[int, ...] = ()
    """Milliseconds on, off, on, and so on."""


def _flicks(count: int, every: float) -> tuple[Voice, ...]:
    return tuple(Voice("rustle", 2600 + n % 3 * 350, 0.05, 0.35, n * every) for n in range(count))


def _tune(pitches: tuple[float, ...], every: float, seconds: float) -> tuple[Voice, ...]:
    return tuple(Voice("note", hertz, seconds, 0.12, n * every) for n, hertz in enumerate(pitches))


PLACE = Sound((Voice("rustle", 1700, 0.07, 0.5), Voice("note", 150, 0.06, 0.2)), (8,))
SCORE = Sound((*PLACE.voices, Voice("note", 1047, 0.16, 0.05, 0.03)), (8,))
TURN = Sound(_flicks(1, 0), (8,))
DEAL = Sound(_flicks(4, 0.05), (8,))
SLIDE = Sound((Voice("rustle", 1000, 0.11, 0.35),))
SHUFFLE = Sound(_flicks(12, 0.028))
REFUSAL = Sound(_tune((185, 165), 0.08, 0.1), (15, 50, 15))
DEAD_END = Sound(_tune((392, 330), 0.18, 0.45), (8,))
WIN = Sound(_tune((523, 659, 784, 1047, 784, 1047, 1319, 1568), 0.12, 0.7), (20, 80, 20, 80, 40))


def sound_of(events: list[Event], rules: Rules) -> Sound | None:
    """One sound for one paint: that of the last event that has any."""
    for event in reversed(events):
        match event:
            case Ended(won):
                return WIN if won else DEAD_END
            case Refused():
                return REFUSAL
            case Played(_, step, by_hint):
                sound = _of_move(step[0], rules)
                # Only the player's own moves are felt.
                return Sound(sound.voices) if by_hint else sound
            case Revisited() | Advanced():
                return SLIDE
            case Opened(by_page=False):
                return SHUFFLE
    return None


def _of_move(move: Move, rules: Rules) -> Sound:
    if move == DRAW:
        return TURN if "waste" in rules.piles else DEAL
    return SCORE if move.to in (TO_DISCARD, TO_FOUNDATION, *CODES) else PLACE
