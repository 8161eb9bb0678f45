"""Grading finished games unseen, and keeping their accuracy, their habits and their mistakes."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from game.errors import InputError
from game.notation import parse_moves
from game.records.games.history import History
from game.records.record import Record
from game.records.statistics.results import Result
from game.records.statistics.slips import GameSlips, Slip
from game.rules import Rules
from game.ui.job import Job
from game.ui.play import par
from game.work import Work

if TYPE_CHECKING:
    from game.advice.coach import Report

GAMES_FILLED_IN = 10


class Grading(NamedTuple):
    accuracy: int | None = None
    slips: GameSlips | None = None


def kept_grading(record: Record, rules: Rules, ending: Result) -> Grading | None:
    kept = record.accuracies[rules.id].on(ending)
    return Grading(kept.accuracy, record.slips[rules.id].on(ending)) if kept else None


def graded(record: Record, rules: Rules, ending: Result, *, counts: bool) -> Work[Grading]:
    """An ending that does not count in the statistics still has its lessons."""
    report = yield from _report_on(rules, ending)
    slips = _slips_in(report, ending)
    # Statistics may have been reset meanwhile.
    if record.ledgers[rules.id].find(ending.id):
        moves = parse_moves(ending.line)
        for lesson in report.lessons:
            if lesson.grade == "mistake":
                record.mistakes[rules.id].add(ending.deal, moves[: lesson.at], ending.started)
        if counts:
            record.slips[rules.id].keep(slips)
            record.accuracies[rules.id].add(ending, report.accuracy)
    return Grading(report.accuracy, slips)


def _report_on(rules: Rules, ending: Result) -> "Work[Report]":
    from game.advice.coach import grade_game

    history = History(rules, rules.start(ending.deal))
    for move in parse_moves(ending.line):  # A stored line may be damaged.
        history.play([move])
        yield
    return (yield from grade_game(rules, history.positions[0], history.moves))


def _slips_in(report: "Report", ending: Result) -> GameSlips:
    slips = tuple(
        Slip(habit, len(choices), sum(each.judgement.cost for each in choices), choices[0].at)
        for habit, choices in report.by_habit.items()
    )
    return GameSlips(ending.id, ending.left, ending.moves, report.is_faultless, slips)


def catching_up(record: Record, rules: Rules) -> list[Job]:
    """For games that were given up, or left before they had been graded."""
    if not record.accuracies[rules.id].ungraded():
        return []
    return [Job("", lambda _: _catch_up(record, rules), needs_weights=True, is_awaited=False)]


def _catch_up(record: Record, rules: Rules) -> Work[None]:
    accuracies = record.accuracies[rules.id]
    for id in accuracies.ungraded():
        yield
        result = record.ledgers[rules.id].find(id)
        if result and result.line:
            with suppress(InputError):
                yield from graded(record, rules, result, counts=True)
        accuracies.note_graded(id)


def filling_in(record: Record, rules: Rules) -> list[Job]:
    """For what Statistics would lack: the habits and the par of the last few games.

    A game from before habits has none, and one that was left in a hurry has no par.
    """

    def habits_of(result: Result) -> Job:
        return Job("", lambda _: _add_slips(record, rules, result), **unseen)

    def par_of(result: Result) -> Job:
        return Job("", lambda told: par.find_par(record, rules, result.deal, told), **unseen)

    unseen = {"needs_weights": True, "is_awaited": False}
    results = record.ledgers[rules.id].recent()[: -GAMES_FILLED_IN - 1 : -1]
    gradings = {result: kept_grading(record, rules, result) for result in results if result.line}
    return [
        *(habits_of(result) for result, it in gradings.items() if it and it.slips is None),
        *(par_of(result) for result in results if record.pars[rules.id].get(result.deal) is None),
    ]


def _add_slips(record: Record, rules: Rules, result: Result) -> Work[None]:
    with suppress(InputError):
        report = yield from _report_on(rules, result)
        if record.ledgers[rules.id].find(result.id):
            record.slips[rules.id].keep(_slips_in(report, result))
