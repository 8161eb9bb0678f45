"""Turns a page's attributes into a position to try, a worked example or an exercise."""

import re
from contextlib import suppress
from datetime import date

from game.cards import Card
from game.deals import parse_deal
from game.errors import InputError
from game.messages import worded
from game.notation import parse_cards, parse_commented_moves, parse_moves, split_words
from game.records.statistics.results import MOST_MOVES
from game.rules import Rules
from game.rules.goals import WIN, Goal
from game.table import Position
from game.ui.learn.example import Example
from game.ui.learn.practice import Practice
from game.ui.learn.study import Start, Study
from game.ui.request import Request


def study_for(rules: Rules, request: Request, today: date) -> Study:
    """Raises InputError, which names the mistake."""
    start, prompt = _start(request, today), request.prompt or ""
    line, comments = parse_commented_moves(request.moves or "")
    if len(line) > MOST_MOVES:
        raise InputError(worded("position.too_many_moves", most=MOST_MOVES))
    if comments and not line:
        raise InputError(worded("attribute.comment_alone"))
    if request.start and (request.goal or not line):
        raise InputError(worded("attribute.start_alone"))
    study: Study
    if request.goal:
        from game.ui.learn.exercise import Exercise  # It brings the solver.

        goal = parse_goal(request.goal, rules, Study(rules, start).history.position)
        study = Exercise(rules, start, goal, line, comments, prompt)
    elif line:
        study = Example(rules, start, line, comments, prompt)
        study.open_at(_opening_move(request.start or "0", len(line)))
    else:
        study = Practice(rules, start, prompt)
    _mark(study, request.mark or "")
    return study


def parse_goal(text: str, rules: Rules, start: Position) -> Goal:
    typed = " ".join(text.lower().split()).rstrip(".!")
    if typed == "win":
        return WIN
    if match := re.fullmatch(r"(?:left|leave)[ :=-]*([0-9]{1,3})|([0-9]{1,3}) left", typed):
        return Goal("left", int(match[1] or match[2]))
    if match := re.fullmatch(r"(empty|turn up)[ :=-]*([1-9][0-9]?)", typed):
        count = int(match[2])
        goal = Goal.of_fewer(rules, start, "columns" if match[1] == "empty" else "face-down", count)
        if goal.most < 0:
            raise InputError(worded("exercise.too_many", count=goal.most + count))
        return goal
    raise InputError(worded("position.not_a_goal", text=text))


def _start(request: Request, today: date) -> Start:
    if request.position:
        return request.position
    if request.deal:
        return parse_deal(request.deal, today)
    given = [name for name, value in request._asdict().items() if value and name != "game"]
    raise InputError(worded("attribute.no_cards", name=given[0]))


def _opening_move(text: str, moves: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text.strip()) or int(text) > moves:
        raise InputError(worded("position.bad_start", moves=moves, text=text))
    return int(text)


def _mark(study: Study, text: str) -> None:
    """A bad word is left out with a complaint, as in a diagram: the board works without it."""
    marks: list[Card | str] = []
    for word in split_words(text):
        if meant := _marks_of(word, study.rules, study.history.positions[0]):
            marks += meant
        else:
            study.complain(worded("position.bad_mark", word=word, piles=study.rules.piles))
    study.mark(marks)


def _marks_of(word: str, rules: Rules, position: Position) -> list[Card | str]:
    """A move, which a diagram draws as an arrow, marks its card and the pile that it goes to."""
    if word.lower() == "foundations":
        return [*rules.foundations]
    if piles := [pile for pile in rules.piles if pile.lower() == word.lower()]:
        return [*piles]
    in_play = set(position.cards()) - set(position.pile("discard"))
    with suppress(InputError):
        return [card for card in parse_cards(word) if card in in_play]
    with suppress(InputError):
        (move,) = parse_moves(word)
        if move.card in in_play and (target := rules.target(position, move)) in rules.piles:
            return [move.card, target]
    return []
