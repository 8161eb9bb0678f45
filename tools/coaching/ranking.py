"""Does accuracy tell a better player from a worse one, and does careless play yield lessons?"""

from statistics import mean

from game.advice.coach import Report, grade_game
from game.rules import Rules
from game.work import completed
from tools.coaching.players import careless_game, greedy_game

GAMES_IN_A_SET = 10


def report(rules: Rules, first: int, sets: int) -> None:
    """The two players get different deals, as two people would."""
    games = sets * GAMES_IN_A_SET
    players = {"greedy": (greedy_game, first), "careless": (careless_game, first + games)}
    means = []
    for name, (play, start) in players.items():
        reports = [
            completed(grade_game(rules, rules.start(deal), play(rules, deal)))
            for deal in range(start, start + games)
        ]
        lessons = sum(bool(each.lessons) for each in reports)
        mistakes = sum(any(c.grade == "mistake" for c in each.choices) for each in reports)
        print(
            f"The {name} player, in {games:,} games: accuracy {_accuracy(reports):.0f}, "
            f"{mean(len(each.choices) for each in reports):.1f} choices a game, "
            f"a lesson in {lessons / games:.0%}, a mistake in {mistakes / games:.0%}"
        )
        starts = range(0, games, GAMES_IN_A_SET)
        means.append([_accuracy(reports[at : at + GAMES_IN_A_SET]) for at in starts])
    ahead = sum(greedy > careless for greedy, careless in zip(*means, strict=True))
    print(f"Over ten games each, the greedy player was ahead {ahead} times in {sets}.")


def _accuracy(reports: list[Report]) -> float:
    return mean([each.accuracy for each in reports if each.accuracy is not None] or [100])
