"""How often does a reason have evidence, and not only Hint's judgement?"""

from collections.abc import Iterator

from game.advice.coach import grade_game
from game.advice.hints import reason_for, weighing_of
from game.advice.reasons import Evidence
from game.rules import Rules
from game.table import DRAW, view_of
from game.work import completed
from tools.coaching.players import careless_game


def report(rules: Rules, deals: range) -> None:
    for name, found in (("Hints that name a rival", _of_hints), ("Lessons", _of_lessons)):
        evidence = [each for deal in deals for each in found(rules, deal)]
        backed = [each for each in evidence if each and each.contrast != "none"]
        lasting = sum(each.contrast != "slower" for each in backed)
        print(
            f"{name}: {len(backed)} of {len(evidence)} have evidence "
            f"({len(backed) / max(1, len(evidence)):.0%}), which in {lasting} is more than a delay."
        )


def _of_hints(rules: Rules, deal: int) -> Iterator[Evidence | None]:
    """Turning the stock again and again past the same rival is one choice."""
    position, before = rules.start(deal), None
    while rules.status(view := view_of(position)) == "playing":
        weighing = weighing_of(rules, view)
        if not (moves := completed(weighing.hints())):
            break
        is_repeated = moves[0] == DRAW and moves[:2] == before
        if moves[1:] and not is_repeated and not completed(weighing.evident()):
            yield completed(
                reason_for(rules, view, weighing, moves[0], moves[1])
            ).comparison.evidence
        position, before = rules.apply(position, moves[0]), moves[:2]


def _of_lessons(rules: Rules, deal: int) -> Iterator[Evidence | None]:
    choices = completed(grade_game(rules, rules.start(deal), careless_game(rules, deal))).choices
    return (choice.judgement.evidence for choice in choices if choice.judgement.is_lesson)
