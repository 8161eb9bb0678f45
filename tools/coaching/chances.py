"""Does Hint win as often as it says it will? And what correction would make it so?"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from math import sqrt
from unittest.mock import patch

from game.advice.acme.calibration import CALIBRATIONS, Formula
from game.advice.hints import chance_to_win
from game.advice.search.outlook import SCALE, SURE, Outlook, log_odds_of
from game.rules import Rules
from game.table import Move, view_of
from game.work import completed
from tools.training.fitting import logistic_fit

BANDS = {"aces-up": (0.005, 0.02, 0.05, 0.2), "acme": (0.02, 0.1, 0.25, 0.5)}
USUAL_BANDS = (0.1, 0.3, 0.6, 0.9)
_MOVES_APART = 7


def _chances(rules: Rules, deal: int, line: list[Move]) -> Iterator[float]:
    positions = list(accumulate(line, rules.apply, initial=rules.start(deal)))
    for position in positions[deal % _MOVES_APART : -1 : _MOVES_APART]:
        yield completed(chance_to_win(rules, view_of(position)))


def _is_won(rules: Rules, deal: int, line: list[Move]) -> bool:
    return rules.is_won(rules.after(rules.start(deal), line))


def report(rules: Rules, games: dict[int, list[Move]]) -> None:
    """A game counts once in each band that it enters, so a band's games are independent."""
    edges = BANDS.get(rules.family, USUAL_BANDS)
    bands: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for deal, line in games.items():
        firsts: dict[int, float] = {}
        for chance in _chances(rules, deal, line):
            firsts.setdefault(bisect(edges, chance), chance)
        for band, chance in firsts.items():
            bands[band].append((chance, _is_won(rules, deal, line)))
    print("| Chance | Games | Wins foretold, with 95% range | Wins |\n|---|--:|--:|--:|")
    for band, samples in sorted(bands.items()):
        low, high = (0, *edges, 1)[band : band + 2]
        expected = sum(chance for chance, _ in samples)
        error = 1.96 * sqrt(sum(chance * (1 - chance) for chance, _ in samples))
        wins = sum(won for _, won in samples)
        print(
            f"| {100 * low:g}–{100 * high:g}% | {len(samples):,} "
            f"| {expected:.1f} ± {error:.1f} | {wins} |"
        )


def fit(rules: Rules, games: dict[int, list[Move]]) -> None:
    """Print the entry for CALIBRATIONS that suits these games."""
    calibration = CALIBRATIONS[rules.id]
    samples: defaultdict[int, list[tuple[list[float], bool]]] = defaultdict(list)
    applied, won = Formula.applied, False

    def noting(formula: Formula, rated: Outlook, solver_odds: int = 0, long_by: int = 0) -> Outlook:
        if 0 < rated.chance < SURE:
            inputs = [1, log_odds_of(rated.chance) / SCALE, solver_odds / SCALE, long_by]
            samples[id(formula)].append((inputs, won))
        return applied(formula, rated, solver_odds, long_by)

    with patch.object(Formula, "applied", noting):
        for deal, line in games.items():
            won = _is_won(rules, deal, line)
            list(_chances(rules, deal, line))
    for name, formula in calibration._asdict().items():
        weights = logistic_fit(samples[id(formula)], plain=[0.0, 1.0, 0.0, 0.0])
        print(f"{name}=Formula{tuple(round(100 * weight) for weight in weights)},")
