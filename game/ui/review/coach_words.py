"""What the coach says, in a review and during play."""

from collections import Counter
from typing import NamedTuple

from game.advice.coach import Choice, Judgement, Report
from game.cards import Card
from game.rules import Rules
from game.rules.rule_text import in_words, spelled
from game.table import DRAW, Move, Status, View
from game.ui.review.played_by import PlayedBy

_GRADES = {
    "best": "The best move",
    "good": "A fair move",
    "inaccuracy": "An inaccuracy",
    "mistake": "A mistake",
}
_FAULTLESS = 90
_PARTING = {
    "won": "Well played!",
    "lost": "This loss was down to the cards.",
    "playing": "The game was left before its end.",
}
_PAST = {
    "Move": "moved",
    "Play": "played",
    "Turn": "turned",
    "Deal": "dealt",
    "Discard": "discarded",
}


def remark(judgement: Judgement, moves_ago: int) -> str:
    when = f", {spelled(moves_ago + 1, 'move')} ago" if moves_ago else ""
    return f"{_GRADES[judgement.grade]}{when}. Better to {_lower(judgement.why)}"


def marks(judgement: Judgement) -> list[tuple[Card | str, str]]:
    """Where both moves take one card, their two places tell them apart."""
    played, best = judgement.played, judgement.best
    if played == best:
        return [(mover(best), "better")]
    if played.card == best.card:
        return [(best.card, "note"), (played.target, "played"), (best.target, "better")]
    return [(mover(played), "played"), (mover(best), "better")]


def mover(move: Move) -> Card | str:
    """What to mark for a move."""
    return "stock" if move == DRAW else move.card


class Commentary(NamedTuple):
    """The words of one game's review: for each page, a headline and what there is to add."""

    rules: Rules
    report: Report
    status: Status
    played_by: PlayedBy

    def overview(self) -> tuple[str, str]:
        report = self.report
        if self.played_by.hint:
            # Hint's moves cannot be told from the player's best ones, but it makes no faults.
            return "Hint played in this game", f"So it gets no accuracy. {self._faults()}".strip()
        if report.accuracy is None:
            return "No real choices", "Every move was forced, or as good as any other."
        title, made = f"Accuracy {report.accuracy}", self._share_of_best()
        if report.lessons:
            return f"{title} out of 100", f"{made} {self._faults()}"
        if report.accuracy < _FAULTLESS:
            return f"{title} out of 100", f"{made} The rest cost a little, but no more."
        if report.accuracy < 100:
            made += " No move was far from the best."
        return f"{title}: a game without fault", f"{made} {_PARTING[self.status]}"

    def about(self, before: View, choice: Choice) -> tuple[str, str]:
        judgement = choice.judgement
        is_praised = judgement.is_find and not self.played_by.hint
        title = f"Move {choice.at}: {'well found' if is_praised else _lower(_GRADES[choice.grade])}"
        made = self._in_the_past(before, judgement.played)
        if judgement.played == judgement.best:
            return title, f"{self._player_or_hint} {made}: {judgement.why.split(': ', 1)[1]}"
        return title, f"{self._player} {made}. Better to {_lower(judgement.why)}"

    def after_move(self, before: View, move: Move, number: int) -> tuple[str, str]:
        return f"After move {number}", f"{self._player_or_hint} {self._in_the_past(before, move)}."

    def marks(self, choice: Choice) -> list[tuple[Card | str, str]]:
        return marks(choice.judgement)

    @property
    def _player(self) -> str:
        return "You" if self.played_by.you else "The player"

    @property
    def _player_or_hint(self) -> str:
        """For a move without fault."""
        return f"{self._player} or Hint" if self.played_by.hint else self._player

    def _in_the_past(self, before: View, move: Move) -> str:
        verb, rest = self.rules.describe(before, move).split(" ", 1)
        return f"{_PAST[verb]} {rest}"

    def _faults(self) -> str:
        counts = Counter(choice.grade for choice in self.report.choices)
        faults = [spelled(counts["mistake"], "mistake")] if counts["mistake"] else []
        if slips := counts["inaccuracy"]:
            faults.append("one inaccuracy" if slips == 1 else f"{in_words(slips)} inaccuracies")
        return f"{self._player} made {' and '.join(faults)}." if faults else ""

    def _share_of_best(self) -> str:
        choices = len(self.report.choices)
        best = sum(choice.grade == "best" for choice in self.report.choices)
        if choices == best == 1:
            return f"{self._player} had one real choice, and found the best move."
        if choices == 1:
            return f"{self._player} had one real choice."
        if not best:
            return f"{self._player} had {choices} real choices."
        share = f"{best} of {choices}" if best < choices else "both" if best == 2 else f"all {best}"
        return f"{self._player} found the best move in {share} choices."


def _lower(text: str) -> str:
    return text[0].lower() + text[1:]
