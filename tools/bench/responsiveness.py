"""What taps cost the main thread, the longest task in play, and frames while dragging."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import ViewportSize

from game.advice.autoplay import follow
from game.advice.engines import TRAINED
from game.advice.hints.greedy import greedy_move
from game.cards import CODES
from game.notation import format_move, parse_moves
from game.rules import RULE_SETS, Rules
from game.table import DRAW, Move, Position, view_of
from game.ui.input.gestures import read_tap
from game.ui.table.geometry import Point
from game.work import completed
from tools.bench.finger import Cost, Finger
from tools.bench.lab import IN_PAGE, MAIN_GAMES, Lab, percentile, show
from tools.loopback import SITE

CASES = SITE.parents[1] / "tests/data/cases.json"
MORE_WINS = CASES.with_name("more-wins.json")
BASELINE = Path(__file__).with_name("four-cards.html")
LATER_GAMES = (
    "klondike-3",
    "freecell",
    "spider-2",
    "yukon",
    "forty-thieves",
    "tripeaks",
    "pyramid",
)
BASELINE_TAPS = 40
FIRST_LOOK_MS = 2000
"""A player looks at the deal before the first move."""
READING_MS = 3000
"""At a result or a review, while the page goes on thinking about the game."""

# What a player taps after a game, in order: each is a button's command.
AFTER_A_LOSS = ("review", "go-back", "new-game")
AFTER_A_WIN = (
    *("new-game", "how-to-play", "close"),
    *("menu", "statistics", "close", "menu", "settings", "close", "menu", "rule-set", "close"),
)


def measure(lab: Lab) -> None:
    baseline, games = _measure_moves(lab, slowdown=1, target=16)
    deals = [cost for cost in games["aces-up"] if cost.name == format_move(DRAW)]
    to_frame, least = (median(cost.to_frame for cost in costs) for costs in (deals, baseline))
    _show_beside("a deal in Aces Up, tap to frame, median", to_frame, least, 14)
    whole, least = (median(cost.whole for cost in costs) for costs in (deals, baseline))
    _show_beside("that deal's whole animation, median", whole, least, 35)
    for name, costs in (("that deal", deals), ("the baseline", baseline)):
        passes, layouts = median(c.style_passes for c in costs), median(c.layouts for c in costs)
        show(f"style passes and layouts in {name}", f"{passes:.0f} and {layouts:.0f}")
    _measure_later_games(lab, baseline)
    _measure_moves(lab, slowdown=4, target=65)
    for game in TRAINED:
        longest = max([*games.get(game, ()), *_endings(lab, game)], key=lambda c: c.longest_task)
        least = max(cost.longest_task for cost in baseline)
        _show_beside(f"longest task, {game}: {longest.name}", longest.longest_task, least, 50)
    idle, dragging = _frame_rates(lab)
    figure = f"{dragging:.1f} frames a second, {dragging / idle:.2f} of idle"
    show("dragging", figure, "0.98 of idle", dragging / idle >= 0.98)


def _measure_later_games(lab: Lab, baseline: list[Cost]) -> None:
    least = percentile([cost.to_frame for cost in baseline], 0.95)
    for game in LATER_GAMES:
        costs = _won_game(lab, game, slowdown=1)
        if RULE_SETS[game].deals_on_columns:
            deals = [cost.to_frame for cost in costs if cost.name == format_move(DRAW)]
            costs = [cost for cost in costs if cost.name != format_move(DRAW)]
            _show_beside(f"a deal in {game}, tap to frame, slowest", max(deals), least, 25)
        slow = percentile([cost.to_frame for cost in costs], 0.95)
        _show_beside(f"{game}, tap to frame, 95th percentile", slow, least, 16)


def _show_beside(name: str, ms: float, baseline_ms: float, target_ms: int) -> None:
    figure = f"{ms:.1f} ms, {ms / baseline_ms:.1f} times the baseline's {baseline_ms:.1f}"
    show(name, figure, f"{target_ms} ms", ms <= target_ms)


def _measure_moves(
    lab: Lab, slowdown: int, target: int
) -> tuple[list[Cost], dict[str, list[Cost]]]:
    """Returns the costs of the baseline's taps, and of each main game's."""
    baseline = _baseline(lab, slowdown)
    games = {game: _won_game(lab, game, slowdown) for game in MAIN_GAMES}
    ours = [cost.to_frame for costs in games.values() for cost in costs]
    least = [cost.to_frame for cost in baseline]
    name = f"tap to frame, CPU ÷{slowdown}"
    _show_beside(
        f"{name}, 95th percentile", percentile(ours, 0.95), percentile(least, 0.95), target
    )
    show(f"{name}, median", f"{median(ours):.1f} ms; the baseline's is {median(least):.1f}")
    return baseline, games


@contextmanager
def _phone(lab: Lab, query: str | None, slowdown: int = 1) -> Iterator[Finger]:
    """With no query, it shows the baseline."""
    size = ViewportSize(width=390, height=844)
    with lab.browser.new_context(viewport=size, has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        if query is None:
            page.set_content(BASELINE.read_text("utf-8"))
        else:
            page.goto(f"{lab.site.url}index.html{query}")
            page.get_by_text("Ready to play offline").wait_for(state="attached")
        page.wait_for_timeout(FIRST_LOOK_MS)
        yield Finger(page, slowdown)


def _baseline(lab: Lab, slowdown: int) -> list[Cost]:
    with _phone(lab, None, slowdown) as finger, finger.timed() as costs:
        for _ in range(BASELINE_TAPS):
            finger.tap("baseline", Point(330, 700))
    return costs


def _won_game(lab: Lab, game: str, slowdown: int) -> list[Cost]:
    rules, (deal, moves) = RULE_SETS[game], _winning(game)
    position = rules.start(deal)
    with _phone(lab, f"?game={game}&deal={deal}", slowdown) as finger:
        with finger.timed() as costs:
            for move in moves:
                _play(finger, rules, position, move)
                position = rules.apply(position, move)
        assert finger.page.locator("upcard-game").get_attribute("data-state") == "won"
    return costs


def _endings(lab: Lab, game: str) -> list[Cost]:
    """The last move of a lost game and of a won one, each on a fresh page, and what follows it."""
    rules, costs = RULE_SETS[game], []
    for (deal, moves), commands in ((_losing(game), AFTER_A_LOSS), (_winning(game), AFTER_A_WIN)):
        position = rules.start(deal)
        with _phone(lab, f"?game={game}&deal={deal}") as finger:
            finger.page.evaluate(IN_PAGE.read_text("utf-8"))
            for move in moves[:-1]:
                step = None if move == DRAW else [CODES[move.card], rules.target(position, move)]
                finger.page.evaluate("(step) => bench.playByKeys(step)", step)
                position = rules.apply(position, move)
            finger.page.wait_for_timeout(FIRST_LOOK_MS)
            with finger.timed() as timed:
                _play(finger, rules, position, moves[-1])
                finger.page.wait_for_timeout(READING_MS)
                for command in commands:
                    _press(finger, command)
        costs += timed
    return costs


def _winning(game: str) -> tuple[int, list[Move]]:
    case = json.loads(MORE_WINS.read_bytes()).get(game)
    case = case or json.loads(CASES.read_bytes())[game]["wins"][0]
    return case["deal"], parse_moves(case["line"])


def _losing(game: str) -> tuple[int, list[Move]]:
    rules, deal = RULE_SETS[game], json.loads(CASES.read_bytes())[game]["losses"][0]["deal"]
    return deal, completed(follow(greedy_move, rules, rules.start(deal)))[0]


def _play(finger: Finger, rules: Rules, position: Position, move: Move) -> None:
    """By a tap where one is enough, and otherwise by a drag."""
    if move == DRAW:
        tapped = read_tap(rules, view_of(position), None, position.top_of("stock"))
        piles = ["stock"] if tapped == DRAW else ["stock", "discard", "waste"]
        finger.tap(format_move(move), *(finger.point_of(f"[data-pile={pile}]") for pile in piles))
        return
    slot = rules.origin(position, move)
    path = [finger.point_of(f"[data-pile='{slot.pile}'] > .card >> nth={slot.depth}")]
    tapped = read_tap(rules, view_of(position), None, slot)
    if not (isinstance(tapped, Move) and rules.legal(position, tapped) == move):
        start, end = path[0], finger.point_of(f"[data-pile='{rules.target(position, move)}']")
        path += [Point((start.x + end.x) / 2, (start.y + end.y) / 2), end]
    finger.tap(format_move(move), *path)


def _press(finger: Finger, command: str) -> None:
    within = "dialog[open] " if finger.page.locator("dialog[open]").count() else ""
    finger.tap(command, finger.point_of(f"{within}[data-command={command}]:visible"))
    if command == "review":
        finger.page.wait_for_timeout(READING_MS)


def _frame_rates(lab: Lab) -> tuple[float, float]:
    def rate() -> float:
        frames = page.evaluate("bench.frames.splice(0)")
        gaps: list[float] = [later - earlier for earlier, later in pairwise(frames)]
        return 1000 * len(gaps) / sum(gaps)

    with lab.board(f"?game={MAIN_GAMES[-1]}&deal=1") as page:
        x, y = Finger(page).point_of("[data-in='1']")
        page.wait_for_timeout(1000)
        page.evaluate("bench.countFrames()")
        page.wait_for_timeout(2000)
        idle = rate()
        page.mouse.move(x, y)
        page.mouse.down()
        for _ in range(3):
            page.mouse.move(x + 250, y + 400, steps=40)
            page.mouse.move(x, y, steps=40)
        return idle, rate()
