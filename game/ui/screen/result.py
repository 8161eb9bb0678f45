"""What is said when the player's own game has ended."""

from game.deals import day_of_deal
from game.messages import worded
from game.records.statistics.results import Figures
from game.rules.dead_ends import why_dead_end
from game.ui import words
from game.ui.play.ending import Ending
from game.ui.play.own_game import Play
from game.ui.screen.values import Screen
from game.ui.switcher import Switcher

_PARTS = ("title", "score", "par", "accuracy", "marks", "detail", "offer")


def result_screen(switcher: Switcher, figures: Figures) -> Screen:
    play = switcher.play
    ending = play.ending if play and play.status != "playing" else None
    parts = _parts(play, ending, figures) if play and ending else dict.fromkeys(_PARTS, "")
    is_aside = bool(play and play.result_is_aside)
    flags = {
        "over": ending is not None,
        "lost": switcher.session.status == "lost",
        "result-offer": bool(parts["offer"]),
        "result-open": not is_aside,
    }
    texts = {f"result-{name}": text for name, text in parts.items()}
    texts["result-toggle"] = worded("result.show") if is_aside else worded("result.put_aside")
    look = "aside" if is_aside else switcher.session.status
    return Screen(texts, flags, {"result": look if ending else None})


def _parts(play: Play, ending: Ending, figures: Figures) -> dict[str, str]:
    attempt, history = play.attempt, play.history
    if history.status == "lost":
        title, score = worded("result.lost"), worded("result.left", count=history.cards_left)
        details = [why_dead_end(play.rules, play.view)]
    else:
        title = worded("result.won") if attempt.counts else worded("result.won_by_hint")
        time = words.duration(attempt.clock.ms)
        score = worded("result.moves", count=history.move_count, time=time)
        details = []
    if not attempt.counts:
        details.append(_what_was_counted(play))
    elif circumstances := words.circumstances(attempt):
        details.append(circumstances)
    return {
        "title": title,
        "score": score,
        "par": _what_hint_does(ending) if attempt.counts else "",
        "accuracy": "" if play.is_waiting_for_help else _accuracy(ending),
        "marks": " · ".join(filter(None, _marks(play, ending, figures))),
        "detail": " ".join(details),
        "offer": worded(f"deal.try_{ending.easier_kind}") if ending.easier_kind else "",
    }


def _what_hint_does(ending: Ending) -> str:
    left, par, _ = ending.standing
    if par is None:
        return ""
    if par == left:
        return worded("result.par_too", count=par)
    return worded("result.par", count=par)


def _accuracy(ending: Ending) -> str:
    if ending.is_being_graded:
        return worded("result.grading")
    return "" if ending.accuracy is None else words.accuracy(ending.accuracy)


def _marks(play: Play, ending: Ending, figures: Figures) -> list[str]:
    standing, marks = ending.standing, []
    if ending.is_personal_best and standing.left:
        marks.append(worded("result.best"))
    elif ending.is_personal_best and figures.won > 1:
        marks.append(worded("result.first_own_win"))
    elif ending.is_personal_best:
        marks.append(worded("result.first_win"))
    if ending.counts and standing.left == 0:
        is_fastest = figures.won > 1 and figures.best_ms == play.attempt.clock.ms
        marks.append(worded("result.best_time") if is_fastest and ending.is_own else "")
        marks.append(worded("result.streak", count=figures.streak) if figures.streak > 1 else "")
    if day_of_deal(play.deal) and play.attempt.counts:
        marks += [standing.par_mark, standing.best_sentence]
    return marks


def _what_was_counted(play: Play) -> str:
    """For a game whose ending is Hint's, not the player's."""
    if earlier := play.counted_result:
        return worded("result.earlier_win") if earlier.won else worded("result.earlier_loss")
    return worded("result.not_counted")
