"""Addresses of games, and the texts that carry them."""

from datetime import date

from game.deals import day_of_deal
from game.habits import TIPS, Habit
from game.messages import spoken, worded
from game.notation import format_moves, split_words
from game.owner import chosen
from game.puzzles import offered_puzzles, puzzle_game
from game.records.games.attempt import Attempt
from game.rules import NAMED, Rules
from game.table import Move
from game.ui import words
from game.ui.learn.puzzle_set import TOPICS
from game.ui.play.own_game import Play
from game.ui.request import BY_HINT
from game.ui.review.replay import Replay
from game.ui.session import Session


def query(
    rules: Rules, deal: int | str, moves: list[Move] | str = "", *, by_hint: bool = False
) -> str:
    """With moves, it opens a replay."""
    line = ".".join(split_words(moves)) if isinstance(moves, str) else format_moves(moves, ".")
    by = f"&by={BY_HINT}" if by_hint else ""
    return f"?game={rules.id}&deal={deal}" + (f"{by}&moves={line}" if line else "")


def puzzle_address(rules: Rules, puzzle: str) -> str:
    """Empty for the day's puzzle, where the site has none. Any site has a player's own mistakes."""
    if not (offered_puzzles() or puzzle in TOPICS):
        return ""
    return f"puzzles.html?game={rules.id}&puzzle={puzzle}"


def tip_address(rules: Rules, habit: Habit | None) -> str:
    """Empty if the game's article has no tip on that habit."""
    return f"rules/{rules.article}.html#{habit}" if habit in TIPS.get(rules.article, ()) else ""


def article_in_language(address: str) -> tuple[str, str]:
    """Where an article is best read, and in which language. Nowhere, if the site lacks it."""
    page, mark, part = address.partition("#")
    translated = page.replace("rules/", f"rules/{spoken().code}/")
    if translated in chosen().pages:
        return translated + mark + part, spoken().code
    return address if page in chosen().pages else "", "en"


def borrowed_puzzles(rules: Rules) -> str:
    """The name of the game whose puzzles are offered, if this rule set has none of its own."""
    game = puzzle_game(rules)
    return "" if game == rules.id else NAMED[game].title


def address_of(session: Session) -> str | None:
    """What the full board's address should be. None leaves it as it is."""
    if isinstance(session, Play):
        return query(session.rules, "today" if session.follows_today else session.deal)
    if isinstance(session, Replay):
        return query(session.rules, session.deal, session.line, by_hint=session.has_hint_played)
    return None


def share_text(play: Play, today: date, board_url: str) -> str:
    """The result, or an invitation if there is none yet.

    It gives nothing away: no card, and neither par nor the best possible unless they were matched.
    """
    day = day_of_deal(play.deal)
    which = {"game": play.rules.title, "deal": play.deal}
    title = worded("share.title", **which)
    if day and day <= today:
        title = worded("share.daily_title", day=day, **which)
    directions = worded("share.directions", **which)
    lines = [
        title,
        _score(play.attempt),
        words.circumstances(play.attempt) if play.history.move_count else "",
        " · ".join(filter(None, _marks(play))),
        board_url + query(play.rules, play.deal) if board_url else directions,
    ]
    return "\n".join(filter(None, lines))


def replay_text(session: Session, board_url: str) -> str:
    """A link; or words, from a single file that knows of no site."""
    rules, moves, by_hint = session.rules, session.history.moves, session.has_hint_played
    if board_url:
        return board_url + query(rules, session.deal or "", moves, by_hint=by_hint)
    which = {"game": rules.title, "deal": session.deal, "moves": format_moves(moves)}
    if by_hint:
        return worded("share.hints_moves", **which)
    return worded("share.moves", **which)


def _marks(play: Play) -> list[str]:
    ending = play.ending
    if ending is None or play.has_hint_played:
        return []
    accuracy = ending.grading.accuracy
    marks = ["" if accuracy is None else words.accuracy(accuracy)]
    if day_of_deal(play.deal):
        par, best = ending.standing.par_mark, ending.standing.best_mark
        marks += [par and f"⚑ {par}", best and f"★ {best}"]
    return marks


def _score(attempt: Attempt) -> str:
    if attempt.history.move_count == 0:
        return worded("share.invitation")
    left, time = attempt.history.cards_left, words.duration(attempt.clock.ms)
    if attempt.history.status == "playing":
        return worded("share.playing", count=left, time=time)
    return worded("share.score", count=left, time=time)


def report_text(rules: Rules, deal: int | None, moves: list[Move]) -> str:
    return (
        f"Game: {rules.id}\nDeal: {deal or 'a set position'}\n"
        f"Moves: {format_moves(moves) or 'none'}\n\n{worded('share.what_went_wrong')}\n"
    )


def report_link(target: str, report: str) -> str:
    """`body` is the field that both mail programs and GitHub's issue form fill in."""
    from urllib.parse import quote  # Not needed at start-up.

    address, hash_sign, fragment = target.partition("#")
    return f"{address}{'&' if '?' in address else '?'}body={quote(report)}{hash_sign}{fragment}"
