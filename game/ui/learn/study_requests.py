"""Turns a page's attributes into a position to try, a worked example or an exercise."""

import re
from contextlib import suppress
from datetime import date

from game.cards import Card
from game.deals import parse_deal
from game.errors import InputError, quoted
from game.notation import parse_cards, parse_commented_moves, parse_moves, split_words
from game.records.statistics.results import MOST_MOVES
from game.rules import Rules
from game.table import FOUNDATIONS, Position
from game.ui.learn.example import Example
from game.ui.learn.practice import Practice
from game.ui.learn.study import Start, Study
from game.ui.request import Request


def study_for(rules: Rules, request: Request, today: date) -> Study:
    """Raises InputError, which names the mistake."""
    start, prompt = _start(request, today), request.prompt or ""
    line, comments = parse_commented_moves(request.moves or "")
    if len(line) > MOST_MOVES:
        raise InputError(f"There are more than {MOST_MOVES:,} moves, which is too many.")
    if comments and not line:
        raise InputError("“moves” has a comment but no move. Words alone go in “prompt”.")
    if request.start and (request.goal or not line):
        raise InputError("“start” is for a worked example, which has “moves” and no “goal”.")
    study: Study
    if request.goal:
        from game.ui.learn.exercise import Exercise  # It brings the solver.

        study = Exercise(rules, start, parse_goal(request.goal), line, comments, prompt)
    elif line:
        study = Example(rules, start, line, comments, prompt)
        study.open_at(_opening_move(request.start or "0", len(line)))
    else:
        study = Practice(rules, start, prompt)
    _mark(study, request.mark or "")
    return study


def parse_goal(text: str) -> int:
    """The number of cards to leave."""
    typed = " ".join(text.lower().split()).rstrip(".!")
    if typed == "win":
        return 0
    if match := re.fullmatch(r"(?:left|leave)[ :=-]*([0-9]{1,2})|([0-9]{1,2}) left", typed):
        return int(match[1] or match[2])
    raise InputError(f"{quoted(text)} is not a goal. A goal is “win”, or such as “left 5”.")


def _start(request: Request, today: date) -> Start:
    if request.position:
        return request.position
    if request.deal:
        return parse_deal(request.deal, today)
    given = [name for name, value in request._asdict().items() if value and name != "game"]
    raise InputError(f"“{given[0]}” needs a “position” or a “deal” to go with it.")


def _opening_move(text: str, moves: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text.strip()) or int(text) > moves:
        raise InputError(f"“start” is a move from 0 to {moves:,}, not {quoted(text)}.")
    return int(text)


def _mark(study: Study, text: str) -> None:
    """A bad word is left out with a complaint, as in a diagram: the board works without it."""
    marks: list[Card | str] = []
    for word in split_words(text):
        if meant := _marks_of(word, study.rules, study.history.positions[0]):
            marks += meant
        else:
            study.complain(
                f"mark has {quoted(word)}, which is not a card of the position, a move of one, "
                f"or a pile ({', '.join(study.rules.piles)})."
            )
    study.mark(marks)


def _marks_of(word: str, rules: Rules, position: Position) -> list[Card | str]:
    """A move, which a diagram draws as an arrow, marks its card and the pile that it goes to."""
    if word.lower() == "foundations":
        return [pile for pile in FOUNDATIONS if pile in rules.piles]
    if piles := [pile for pile in rules.piles if pile.lower() == word.lower()]:
        return [*piles]
    in_play = set(position.cards()) - set(position.discard)
    with suppress(InputError):
        return [card for card in parse_cards(word) if card in in_play]
    with suppress(InputError):
        (move,) = parse_moves(word)
        if move.card in in_play and move.target in rules.piles:
            return [move.card, move.target]
    return []
