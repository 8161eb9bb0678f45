"""Do the coach's themes cover careless faults, and name a player's one habit?"""

from collections import Counter
from functools import partial
from itertools import chain

from game.advice.coach import Judgement, judge_move
from game.cli.batch import run_batch
from game.habits import Habit, costliest
from game.library.starts import Deal
from game.rules import Rules
from game.table import view_of
from game.work import completed
from tools.coaching.players import careless_game
from tools.coaching.temptations import game_with

GAMES_IN_A_SET = 10

PROVED_IN: dict[str, tuple[Habit, ...]] = {
    "aces-up": ("ace-first", "blind-digging", "first-gain", "stock-too-soon"),
    "acme": ("stock-too-soon", "gap-too-soon", "reserve-left", "missed-gap"),
    "klondike": ("missed-turn-up", "missed-gap", "gap-too-soon", "needless-building"),
    "freecell": ("cell-too-soon", "blind-digging", "cells-left", "missed-gap"),
    "spider-2": ("stock-too-soon", "missed-turn-up", "missed-gap", "first-gain", "mixed-suits"),
    "canfield": ("up-too-soon",),
}

Faults = list[tuple[Habit | None, int]]


def report_cover(rules: Rules, deals: range) -> None:
    games = run_batch(partial(careless_faults, rules), deals)
    themes = Counter(theme for _, faults in games for theme, _ in faults)
    total = themes.total()
    named = total - themes.pop(None, 0)
    print(f"Of {total} faults in {len(deals)} careless games, {named / total:.0%} have a theme.")
    for theme, count in themes.most_common():
        print(f"  {theme}: {count / total:.0%}")


def report_players(rules: Rules, first: int, sets: int) -> None:
    deals = range(first, first + sets * GAMES_IN_A_SET)
    for habit in PROVED_IN[rules.id]:
        games = [faults for _, faults in run_batch(partial(habit_faults, habit, rules), deals)]
        tens = (games[at : at + GAMES_IN_A_SET] for at in range(0, len(games), GAMES_IN_A_SET))
        named = Counter(costliest(chain(*ten), len(ten)) for ten in tens)
        right = named.pop(habit, 0)
        print(f"{habit}: named in {right} of {sets} sets. Otherwise: {dict(named)}", flush=True)


def careless_faults(rules: Rules, deal: Deal) -> Faults:
    """The mistakes and the inaccuracies."""
    position, found = rules.start(int(deal)), []
    for move in careless_game(rules, int(deal)):
        found.append(completed(judge_move(rules, view_of(position), move)))
        position = rules.apply(position, move)
    return [_fault(each) for each in found if each and each.is_lesson]


def habit_faults(habit: Habit, rules: Rules, deal: Deal) -> Faults:
    """Hint's own moves cost nothing, so only the others are judged."""
    moves = game_with(habit, rules, int(deal))
    found = (completed(judge_move(rules, view, move)) for view, move, is_own in moves if is_own)
    return [_fault(each) for each in found if each and each.cost]


def _fault(judgement: Judgement) -> tuple[Habit | None, int]:
    return judgement.explanation.theme, judgement.cost
