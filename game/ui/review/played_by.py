"""Who played a game that is reviewed. The coach gives nobody credit for another's moves."""

from typing import NamedTuple

from game.records.record import Record
from game.rules import Rules


class PlayedBy(NamedTuple):
    you: bool
    """Otherwise nobody knows whose game it is."""
    hint: bool
    """Watch it play made some or all of the moves."""


def who_played(record: Record, rules: Rules, deal: int, line: str) -> PlayedBy:
    """A replay does not say whose it is, so it is looked for among the player's endings."""
    game = rules.id
    for ledger in (record.ledgers[game], record.uncounted[game]):
        for result in reversed(ledger.recent()):
            if (result.deal, result.line) != (deal, line):
                continue
            if aids := record.aids[game].on(result):
                return PlayedBy(you=True, hint=aids.hint_played)
            # With no note, it is known only that Hint's moves count as hints and get no accuracy.
            is_graded = record.accuracies[game].on(result) is not None
            return PlayedBy(you=True, hint=result.hints > 0 and not is_graded)
    return PlayedBy(you=False, hint=False)
