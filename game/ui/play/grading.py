"""Grading finished games unseen, and keeping their accuracy and their mistakes."""

from contextlib import suppress

from game.errors import InputError
from game.notation import parse_moves
from game.records.games.history import History
from game.records.record import Record
from game.records.statistics.results import Result
from game.rules import Rules
from game.ui.job import Job
from game.work import Work


def graded(record: Record, rules: Rules, ending: Result, *, counts: bool) -> Work[int | None]:
    """The accuracy. An ending that does not count in the statistics still has its lessons."""
    from game.advice.coach import grade_game

    start, moves = rules.start(ending.deal), parse_moves(ending.line)
    history = History(rules, start)
    for move in moves:  # A stored line may be damaged.
        history.play([move])
        yield
    report = yield from grade_game(rules, start, history.moves)
    # Statistics may have been reset meanwhile.
    if record.ledgers[rules.id].find(ending.id):
        for lesson in report.lessons:
            if lesson.grade == "mistake":
                record.mistakes[rules.id].add(ending.deal, moves[: lesson.at], ending.started)
        if counts:
            record.accuracies[rules.id].add(ending, report.accuracy)
    return report.accuracy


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
