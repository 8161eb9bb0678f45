"""Hint: the best move that can be found from the player's view alone, and the reason for it.

Everything is computed in whole numbers and without chance, so a view always gives the same hints.
Following them ends every game: each engine's `player` module says why.
"""

from typing import NamedTuple

from game.advice.engines import has_coach, player_for
from game.advice.hints.guessing import GuessingWeighing
from game.advice.hints.weights import network_named, provide_weights
from game.advice.hints.wording import closeness, reason_for, sentence
from game.advice.search.guesses import has_face_down_cards
from game.advice.search.outlook import SURE, WON, Outlook, ended_with
from game.advice.search.weighing import Weighing
from game.rules import Rules
from game.rules.safety import lacks_a_card
from game.table import Move, View
from game.work import Work, completed

__all__ = [
    "Hint",
    "best_move",
    "chance_to_win",
    "hint",
    "provide_weights",
    "ranked_hints",
]


class Hint(NamedTuple):
    move: Move
    why: str
    """One whole sentence, which also says what the move is."""


def weighing_of(rules: Rules, view: View) -> Weighing:
    if not has_coach(rules):
        return player_for(rules, network_named)(view)
    if lacks_a_card(rules, view):
        player = player_for(rules, lambda name: network_named(name).without_a_win)
    else:
        player = player_for(rules, network_named)
    return GuessingWeighing(rules, player, view) if has_face_down_cards(view) else player(view)


def ranked_hints(rules: Rules, view: View) -> Work[list[Hint]]:
    """The moves worth considering, best first. There are none once the game is over."""
    if rules.status(view) != "playing":
        return []
    yield
    return (yield from _explained(rules, view, weighing_of(rules, view)))


def hints_with_chances(rules: Rules, view: View) -> Work[list[tuple[Hint, float | None]]]:
    """`ranked_hints`, each with the chance to win by making it and then following Hint."""
    if rules.status(view) != "playing":
        return []
    weighing = weighing_of(rules, view)
    hints = yield from _explained(rules, view, weighing)
    if not has_coach(rules):
        return [(each, None) for each in hints]
    found: list[tuple[Hint, float | None]] = []
    outlook = WON
    for each in hints:
        outlook = (yield from weighing.outlook(each.move)).capped_at(outlook)
        found.append((each, outlook.chance / SURE))
    return found


def _explained(rules: Rules, view: View, weighing: Weighing) -> Work[list[Hint]]:
    moves = yield from weighing.hints()
    has_figures = len(moves) > 1 and weighing.is_quick and not (yield from weighing.evident())
    hints = []
    for move in moves:
        other, figures = None, ""
        if has_figures:
            is_best = move == moves[0]
            other = moves[1] if is_best else moves[0]
            own, its = (yield from weighing.outlook(move)), (yield from weighing.outlook(other))
            figures = closeness(own, its, "next" if is_best else "best", is_better=is_best)
        reasons = yield from weighing.reasons(move, other)
        action = rules.describe(view, move)
        hints.append(Hint(move, sentence(action, reason_for(action, reasons, figures))))
    return hints


def best_move(rules: Rules, view: View) -> Work[Move | None]:
    """The first of `ranked_hints`, without the work of explaining it."""
    if rules.status(view) != "playing":
        return None
    return next(iter((yield from weighing_of(rules, view).hints())), None)


def hint(rules: Rules, view: View) -> Move | None:
    """The move to suggest, or None when the game is over or Hint finds no way on."""
    return completed(best_move(rules, view))


def outlook_of(rules: Rules, view: View) -> Work[Outlook]:
    """How the game can be expected to end, if Hint plays on from here."""
    if rules.status(view) != "playing":
        return ended_with(rules.cards_left(view))
    return (yield from weighing_of(rules, view).best_outlook())


def chance_to_win(rules: Rules, view: View) -> Work[float]:
    """By following Hint from here: from 0 to 1."""
    return (yield from outlook_of(rules, view)).chance / SURE
