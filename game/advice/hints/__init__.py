"""Hint: the best move that can be found from the player's view alone, and the reason for it.

Everything is computed in whole numbers and without chance, so a view always gives the same hints.
Following them ends every game: each engine's `player` module says why.
"""

from typing import NamedTuple

from game.advice.engines import fast_player, weights_name
from game.advice.general.player import GeneralWeighing
from game.advice.hints.guessing import GuessingWeighing
from game.advice.hints.weights import network_named, provide_weights, value_named
from game.advice.hints.wording import closeness, length_of_win, sentence
from game.advice.reasons import Comparison, evidence_for, on_seen_cards, told, told_against
from game.advice.search.guesses import has_face_down_cards
from game.advice.search.outlook import SURE, WON, Outlook, ended_with
from game.advice.search.weighing import Weighing
from game.cards import UNSEEN
from game.messages import worded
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


class Reason(NamedTuple):
    words: str
    """They follow the move in its sentence, and end in a full stop."""
    comparison: Comparison


def weighing_of(rules: Rules, view: View) -> Weighing:
    if lacks_a_card(rules, view):
        player = fast_player(rules, lambda name: network_named(name).without_a_win)
    else:
        player = fast_player(rules, network_named)
    if player is None:
        return GeneralWeighing(rules, value_named(weights_name(rules)), view)
    return GuessingWeighing(rules, player, view) if has_face_down_cards(view) else player(view)


def ranked_hints(rules: Rules, view: View, most: int | None = None) -> Work[list[Hint]]:
    """The moves worth considering, best first. There are none once the game is over."""
    if rules.status(view) != "playing":
        return []
    yield
    return (yield from _explained(rules, view, weighing_of(rules, view), most))


def hints_with_chances(rules: Rules, view: View) -> Work[list[tuple[Hint, float]]]:
    """`ranked_hints`, each with the chance to win by making it and then following Hint."""
    if rules.status(view) != "playing":
        return []
    weighing = weighing_of(rules, view)
    found, outlook = [], WON
    for each in (yield from _explained(rules, view, weighing, None)):
        outlook = (yield from weighing.outlook(each.move)).capped_at(outlook)
        found.append((each, outlook.chance / SURE))
    return found


def _explained(rules: Rules, view: View, weighing: Weighing, most: int | None) -> Work[list[Hint]]:
    moves = yield from weighing.hints()
    is_a_choice = not (yield from weighing.evident())
    hints = []
    for move in moves[:most]:
        figures = ""
        other = next((each for each in moves if each != move), None) if is_a_choice else None
        if other and weighing.is_quick:
            own, its = (yield from weighing.outlook(move)), (yield from weighing.outlook(other))
            figures = closeness(rules, own, its, is_better=move == moves[0])
        elif is_a_choice and weighing.is_quick and _may_know_a_win(weighing, view):
            figures = length_of_win((yield from weighing.outlook(move)))
        reason = yield from reason_for(rules, view, weighing, move, other, figures)
        hints.append(Hint(move, sentence(rules.describe(view, move), reason.words)))
    return hints


def _may_know_a_win(weighing: Weighing, view: View) -> bool:
    return isinstance(weighing, GeneralWeighing) and UNSEEN not in view.stock


def reason_for(
    rules: Rules,
    view: View,
    weighing: Weighing,
    move: Move,
    other: Move | None,
    figures: str = "",
    *,
    was_played: bool = False,
) -> Work[Reason]:
    """What a move gains over any other legal move, or with no other, what it gains."""
    is_evident = other is None and move in (yield from weighing.evident())
    line = [move] if is_evident else (yield from weighing.line(move))
    line, rival = (yield from on_seen_cards(rules, view, line)), []
    if other:
        rival = yield from on_seen_cards(rules, view, (yield from weighing.line(other)))
    evidence = yield from evidence_for(rules, view, line, rival)
    words = told(rules, view, move, other, evidence, was_played=was_played)
    is_no_better = not evidence or evidence.contrast == "none"
    if other and rival and is_no_better and [other] == (yield from weighing.hints())[:1]:
        theirs = yield from evidence_for(rules, view, rival, line)
        words = told_against(rules, view, move, other, theirs) or words
    ending = "hint.with_figures" if figures else "hint.without_figures"
    return Reason(worded(ending, reason=words, figures=figures), Comparison(line, rival, evidence))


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
    weighing = weighing_of(rules, view)
    hints = yield from weighing.hints()
    return (yield from weighing.outlook(hints[0])) if hints else ended_with(rules.cards_left(view))


def chance_to_win(rules: Rules, view: View) -> Work[float]:
    """By following Hint from here: from 0 to 1."""
    return (yield from outlook_of(rules, view)).chance / SURE
