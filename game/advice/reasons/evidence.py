"""The most telling thing that happens after one move, and does not after another."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias, get_args

from game.advice.reasons.facts import GAP, WIN, Fact, Kind, Scorer, Tally
from game.advice.reasons.lines import Reach, borrowed, draws_unseen, reach_of, tallies
from game.rules import Rules
from game.table import DRAW, Move, View
from game.work import Work

Contrast: TypeAlias = Literal["none", "never", "not", "not sure", "slower", "not found"]
"""What is known of the other move. After it, the fact:

- none: may come about just as well
- never: cannot come about, and no card is unseen that could change that
- not: cannot come about in as many moves, or before the next deal
- not sure: the same, unless an unseen card helps
- slower: takes more moves
- not found: is on none of the lines that were tried
"""

_MOST_PLAYS = 12
"""A count, such as of cards that go up, is taken over no more moves than this, turns aside."""
_SOON = 5
_LONGEST_TRIED = 60
_WEAK: tuple[Kind, ...] = ("host", "win", "uncover", "open")


class Evidence(NamedTuple):
    fact: Fact
    amount: int
    line: list[Move]
    """It starts with the move, and ends where the fact holds."""
    is_kept: bool
    """The fact held before the move too."""
    contrast: Contrast = "none"
    rival_amount: int = 0
    is_before_deal: bool = False
    """The contrast holds until the stock is next dealt, however many moves that takes."""

    @property
    def is_its_own_play(self) -> bool:
        """The fact is no more than that the move's card has been played."""
        return self.fact.kind == "play" and len(self.line) == 1


class Comparison(NamedTuple):
    """Two lines on seen cards. The rival is empty if the move is compared with no other."""

    line: list[Move]
    rival: list[Move]
    evidence: Evidence | None


def evidence_for(
    rules: Rules, view: View, line: list[Move], rival: list[Move] | None
) -> Work[Evidence | None]:
    """Both lines are on seen cards. With no rival, or no difference, it is what the line gains."""
    scorer = Scorer(rules, view)
    gains = list(_gains(rules, scorer, line, (yield from tallies(rules, scorer, view, line))))
    plain = [each for each in gains if not each.is_kept and not each.is_its_own_play]
    found = plain
    if rival and gains:
        shared = [each for each in plain if len(each.line) <= _SOON and each.fact.kind not in _WEAK]
        found = (yield from _contrasted(rules, scorer, view, gains, line, rival)) or shared
    best = min(found, key=_rank, default=None)
    if best is None or len(best.line) <= 2:
        return best
    # The engine's way there may be roundabout. The contrast holds for a shorter way too.
    own = yield from reach_of(rules, scorer, view, line[0], len(best.line) - 1)
    return best._replace(line=own.shortest.get((best.fact, best.amount), best.line))


def _gains(
    rules: Rules, scorer: Scorer, line: list[Move], after: list[Tally]
) -> Iterator[Evidence]:
    """Each fact where it is at its greatest."""
    if line[0] == DRAW and rules.deals_on_columns:
        after = [{GAP: scorer.at_start[GAP]} if GAP in scorer.at_start else {}]
    best: dict[Fact, tuple[int, int]] = {}
    plays = 0
    for length, (move, tally) in enumerate(zip(line, after, strict=False), 1):
        plays += move != DRAW
        for fact, amount in tally.items():
            is_in_time = plays <= _MOST_PLAYS or fact.kind in ("play", "reserve", "win")
            is_new = length == 1 or amount > scorer.at_start.get(fact, 0)
            if fact.kind == "open" and fact.card == line[0].card:
                continue
            if is_in_time and is_new and amount > best.get(fact, (0, 0))[0]:
                best[fact] = amount, length
    for fact, (amount, length) in best.items():
        yield Evidence(fact, amount, line[:length], amount <= scorer.at_start.get(fact, 0))


def _contrasted(
    rules: Rules,
    scorer: Scorer,
    view: View,
    gains: list[Evidence],
    line: list[Move],
    rival: list[Move],
) -> Work[list[Evidence]]:
    """The rival gets every chance: its own line, the other's moves, and all short lines."""
    reach = yield from reach_of(rules, scorer, view, rival[0], _LONGEST_TRIED)
    tried = yield from tallies(rules, scorer, view, rival)
    if reach.whole_to is not None:
        copied = yield from borrowed(rules, view, rival[0], line)
        tried += yield from tallies(rules, scorer, view, copied)
    found = []
    for gain in gains:
        most = max(reach.most(gain.fact), *(tally.get(gain.fact, 0) for tally in tried))
        if most < gain.amount:
            found.append(_against(rules, view, gain, rival[0], reach)._replace(rival_amount=most))
        elif _is_slower(gain, reach):
            found.append(gain._replace(contrast="slower"))
    return found


def _against(rules: Rules, view: View, gain: Evidence, rival: Move, reach: Reach) -> Evidence:
    length, has_deal = len(gain.line), bool(rules.deals_on_columns and view.stock)
    if gain.is_kept:
        return gain._replace(contrast="not")
    if reach.whole_to is not None and reach.whole_to < length:
        return gain._replace(contrast="not found")
    if reach.whole_to is None and reach.luck_from is None:
        return gain._replace(contrast="not" if has_deal else "never", is_before_deal=has_deal)
    # A deal is not among the short lines, but could be the second move of a lucky one.
    could_deal = has_deal and length > 1 + draws_unseen(rules, view) * (rival != DRAW)
    is_lucky = could_deal or (reach.luck_from is not None and reach.luck_from <= length)
    return gain._replace(contrast="not sure" if is_lucky else "not")


def _is_slower(gain: Evidence, reach: Reach) -> bool:
    length = len(gain.line)
    if gain.is_kept or gain.fact.kind in _WEAK or gain.is_its_own_play:
        return False
    is_known = reach.whole_to is None or reach.whole_to >= length
    is_sure = reach.luck_from is None or reach.luck_from > length
    return length <= 2 and is_known and is_sure and reach.most(gain.fact, length) < gain.amount


def _rank(evidence: Evidence) -> tuple[int, bool, int, int]:
    """What the other move gives up tells more than what it only puts off."""
    kind, length = evidence.fact.kind, len(evidence.line)
    if evidence.fact == WIN and length <= _SOON:
        return 0, False, 0, 0
    if kind in ("reserve", "play") and evidence.contrast == "never":
        return 0, False, 1, length  # The first card that is blocked.
    is_slight = kind in ("uncover", "open")
    tier = 4 if is_slight else 3 if evidence.contrast == "slower" else 1 + (kind in _WEAK)
    is_remote = evidence.contrast == "not found" or (
        length > _SOON and evidence.contrast != "never"
    )
    is_remote &= not evidence.is_before_deal
    return tier, is_remote, get_args(Kind).index(kind), length
