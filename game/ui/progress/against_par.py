"""How recent results stand against par."""

from game.records.games.help import Aids
from game.records.statistics.bests import Pars
from game.records.statistics.results import Result


def against_par(pars: Pars, results: list[Result], aids: list[Aids | None]) -> list[int]:
    """How many beat it, matched it and fell short. Games in which Hint moved are left out."""
    known = pars.of_deals([result.deal for result in results])
    margins = [
        par - result.left
        for result, par, used in zip(results, known, aids, strict=True)
        if par is not None and not (used and used.hint_played)
    ]
    return [sum(it > 0 for it in margins), margins.count(0), sum(it < 0 for it in margins)]
