"""What is said when a game has ended."""

from game.records.results import Figures
from game.ui import best, words
from game.ui.screen.values import Screen
from game.ui.sessions.play import Play
from game.ui.sessions.second_try import SecondTry
from game.ui.switcher import Switcher


def result_screen(switcher: Switcher, figures: Figures) -> Screen:
    session = switcher.session
    over = isinstance(session, Play | SecondTry) and session.status != "playing"
    title, detail, best_score = _result(switcher, figures) if over else ("", "", "")
    texts = {"result-title": title, "result-detail": detail, "result-best": best_score}
    return Screen(texts, {"over": over, "lost": session.status == "lost"}, {})


def _result(switcher: Switcher, figures: Figures) -> tuple[str, str, str]:
    """The title, the detail, and for a daily deal the best possible score."""
    history, play = switcher.session.history, switcher.play
    if history.status == "lost":
        is_daily = play and play.is_lost_daily
        score = switcher.record.bests[play.rules.id].get(play.deal) if play and is_daily else None
        left = history.cards_left
        counted = f" · {_what_was_counted(play)}" if play and not play.attempt.counts else ""
        return "No more moves", words.outcome(left) + counted, best.sentence(score, left)
    moves = words.counted(history.move_count, "move")
    if play is None:
        return "You won!", f"{moves}, at the second try", ""
    if not play.attempt.counts:
        return "Won with Hint playing", f"{moves} · {_what_was_counted(play)}", ""
    ms = play.attempt.clock.ms
    detail = f"{moves} in {words.duration(ms)}"
    if figures.won > 1 and figures.best_ms == ms:
        detail += " · Your best time"
    if figures.streak > 1:
        detail += f" · {figures.streak} wins in a row"
    return "You won!", detail + (" · Assisted" if play.attempt.peeks else ""), ""


def _what_was_counted(play: Play) -> str:
    """For a game whose ending is Hint's, not the player's."""
    if (earlier := play.counted_result) and not earlier.won:
        return "Your earlier loss still counts"
    return "Not counted in your statistics"
