"""What the coach says, in a review and during play."""

from collections import Counter
from typing import TYPE_CHECKING

from game.cards import Card
from game.rules import Rules
from game.rules.rule_text import in_words, spelled
from game.table import DRAW, Move, Position, Status
from game.ui import words

if TYPE_CHECKING:
    from game.advice.coach import Choice, Report, Verdict

_GRADES = {
    "best": "The best move",
    "good": "A fair move",
    "inaccuracy": "An inaccuracy",
    "mistake": "A mistake",
}
_FAULTLESS = 90
_PARTING = {
    "won": "Well played!",
    "lost": "The rest was down to the cards.",
    "playing": "The game was left before its end.",
}
_PAST = {
    "Move": "moved",
    "Play": "played",
    "Turn": "turned",
    "Deal": "dealt",
    "Discard": "discarded",
}


def remark(verdict: "Verdict", moves_ago: int) -> str:
    when = f", {spelled(moves_ago + 1, 'move')} ago" if moves_ago else ""
    return f"{_GRADES[verdict.grade]}{when}. Better to {_lower(verdict.why)}"


def marks(verdict: "Verdict") -> list[tuple[Card | str, str]]:
    """Where both moves take one card, their two places tell them apart."""
    played, best = verdict.played, verdict.best
    if played == best:
        return [(_mover(best), "better")]
    if played.card == best.card:
        return [(best.card, "note"), (played.target, "played"), (best.target, "better")]
    return [(_mover(played), "played"), (_mover(best), "better")]


def overview(report: "Report", status: Status) -> tuple[str, str]:
    """A headline and a few words, as with all that follow."""
    if report.accuracy is None:
        return "No real choices", "Every move was forced, or as good as any other."
    counts = Counter(choice.grade for choice in report.choices)
    made = _share_of_best(counts["best"], len(report.choices))
    if not report.lessons:
        if report.accuracy < _FAULTLESS:
            return f"Accuracy {report.accuracy}", f"{made} The rest cost a little, but no more."
        return f"Accuracy {report.accuracy}: a game without fault", f"{made} {_PARTING[status]}"
    faults = [spelled(counts["mistake"], "mistake")] if counts["mistake"] else []
    if slips := counts["inaccuracy"]:
        faults.append("one inaccuracy" if slips == 1 else f"{in_words(slips)} inaccuracies")
    return f"Accuracy {report.accuracy}", f"{made} You made {' and '.join(faults)}."


def about(rules: Rules, before: Position, choice: "Choice") -> tuple[str, str]:
    verdict = choice.verdict
    title = (
        f"Move {choice.at}: {_lower('Well found' if verdict.is_find else _GRADES[verdict.grade])}"
    )
    if verdict.played == verdict.best:
        return title, verdict.why
    verb, rest = rules.describe(before, verdict.played).split(" ", 1)
    return title, f"You {_PAST[verb]} {rest}. Better to {_lower(verdict.why)}"


def after_move(rules: Rules, before: Position, move: Move, number: int) -> tuple[str, str]:
    verb, rest = rules.describe(before, move).split(" ", 1)
    return f"After move {number}", f"You {_PAST[verb]} {rest}."


def second_ending(left: int, by_hint: bool) -> str:
    if by_hint:
        return (
            f"Hint left {words.counted(left, 'card')} from here." if left else "Hint won from here."
        )
    return f"{words.outcome(left)} this time." if left else "You won this time!"


def _share_of_best(best: int, choices: int) -> str:
    if choices == 1:
        return "You had one real choice" + (", and found the best move." if best else ".")
    if not best:
        return f"You had {choices} real choices."
    share = f"all {choices}" if best == choices else f"{best} of {choices}"
    return f"You found the best move in {'both' if best == choices == 2 else share} choices."


def _mover(move: Move) -> Card | str:
    return "stock" if move == DRAW else move.card


def _lower(text: str) -> str:
    return text[0].lower() + text[1:]
