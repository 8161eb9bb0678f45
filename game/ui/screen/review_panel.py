"""What the coach shows: during play, and in a replay, a review or a second try."""

from game.messages import worded
from game.ui import words
from game.ui.links import tip_address
from game.ui.review.pages import ReviewReplay
from game.ui.review.panel_words import PanelWords
from game.ui.review.playback import Playback
from game.ui.review.replay import Replay, ShownWin
from game.ui.review.second_try import SecondTry
from game.ui.review.why import Why
from game.ui.screen.values import Screen
from game.ui.switcher import Switcher


def review_screen(switcher: Switcher) -> Screen:
    session = switcher.session
    review = session if isinstance(session, ReviewReplay) else None
    choice, chart = (review.choice, review.chart) if review else (None, None)
    hindsight = review.hindsight if review and review.is_in_hindsight else None
    next_words = _next_words(review) if review else ""
    is_plain_replay = isinstance(session, Replay) and switcher.review is None
    why = session if isinstance(session, Why) else None
    title, detail, habit, footnote = _aside(switcher)
    sides = [worded(f"why.{side}_button") for side in why.sides] if why else [""]
    texts = {
        "chance": session.live_coach.chance,
        "replay-toggle": worded("replay.pause")
        if isinstance(session, Playback) and session.running
        else worded("replay.play"),
        "aside-title": title,
        "aside-detail": detail,
        "aside-habit": words.habit_name(habit) if habit else "",
        "aside-advice": words.habit_advice(habit) if habit else "",
        "aside-tip": tip_address(session.rules, habit),
        "aside-footnote": footnote,
        "first-line": sides[0],
        "second-line": sides[-1],
        "next-page": next_words,
        "chart-top": chart.top if chart else "",
        "chart-middle": chart.middle if chart else "",
    }
    flags = {
        "has-chance": session.is_coached and session.rules.is_named,
        "can-review": bool(switcher.play and session.has_undone_ending),
        "aside": isinstance(session, Playback | SecondTry),
        "aside-habit": habit is not None,
        "can-show-why": bool(review and choice),
        "coach-remarks": bool(switcher.play and session.explanation),
        "why": why is not None,
        "two-lines": len(sides) > 1,
        "plain-replay": is_plain_replay and not isinstance(session, ShownWin),
        "shown-win": is_plain_replay and isinstance(session, ShownWin),
        "from-review": switcher.review is not None and not (review or why),
        "review-stopped": bool(review and not review.report and not session.work),
        "chart": chart is not None,
        "can-try-again": bool(choice and choice.judgement.is_lesson),
        "can-find-it": bool(review and review.offers_to_find_it),
        "best-line": bool(hindsight and hindsight.line),
        "next-page": bool(next_words),
        "last-page": bool(review and review.report and not next_words),
    }
    page = "why" if why else "hindsight" if hindsight else "choice" if choice else None
    return Screen(texts, flags, {"review-page": page, "line": str(why.side) if why else None})


def _aside(switcher: Switcher) -> PanelWords:
    session = switcher.session
    if isinstance(session, ReviewReplay | SecondTry | Why):
        return session.words
    if isinstance(session, ShownWin):
        return PanelWords(worded("help.win_title"))
    return PanelWords(worded("review.best_line" if switcher.review else "replay.title"))


def _next_words(review: ReviewReplay) -> str:
    page = review.next_page
    if page is None:
        return ""
    if review.choice:
        return worded("review.next")
    if isinstance(page, str):
        return worded("review.to_hindsight")
    if page.judgement.cost:
        return worded("review.to_lesson")
    return worded("review.to_your_best") if review.played_by.you else worded("review.to_the_best")
