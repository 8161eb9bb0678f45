"""What is said when the player's own game has ended. The headline is the best true thing."""

from game.deals import day_of_deal
from game.habits import costliest
from game.messages import worded
from game.records.statistics.results import Figures
from game.rules.dead_ends import why_dead_end
from game.ui import words
from game.ui.play.ending import Ending
from game.ui.play.own_game import Play
from game.ui.screen.values import Screen
from game.ui.switcher import Switcher

_PARTS = ("title", "score", "meaning", "detail", "offer")
_HIGH_ACCURACY = 85


def result_screen(switcher: Switcher, figures: Figures) -> Screen:
    play = switcher.play
    ending = play.ending if play and play.status != "playing" else None
    parts = _parts(play, ending, figures) if play and ending else dict.fromkeys(_PARTS, "")
    flags = {
        "over": ending is not None,
        "result-offer": bool(parts["offer"]),
        "result-today": not parts["offer"],
        "today-on-offer": switcher.offers_today,
    }
    texts = {f"result-{name}": text for name, text in parts.items()}
    return Screen(texts, flags, {"result": switcher.session.status if ending else None})


def _parts(play: Play, ending: Ending, figures: Figures) -> dict[str, str]:
    is_lost = play.status == "lost"
    title, meaning = _of_a_loss(play, ending) if is_lost else _of_a_win(play, ending, figures)
    details = [why_dead_end(play.rules, play.view)] if is_lost else []
    note = words.circumstances(play.attempt) if play.attempt.counts else _counted(play)
    details.append(note and worded("result.note", note=note))
    is_score_told = title == worded("result.left", count=ending.standing.left)
    score, *others = _figures(play, ending)
    shown = filter(None, others if is_score_told else [score, *others])
    is_a_setback = ending.easier_kind and not (ending.is_personal_best or ending.standing.beats_par)
    return {
        "title": title,
        "score": " · ".join(shown),
        "meaning": meaning or _lesson(ending),
        "detail": " ".join(filter(None, details)),
        "offer": worded(f"deal.try_{ending.easier_kind}") if is_a_setback else "",
    }


def _of_a_win(play: Play, ending: Ending, figures: Figures) -> tuple[str, str]:
    """The headline, and a sentence on what it means."""
    if not play.attempt.counts:
        return worded("result.won_by_hint"), ""
    marks, game = [], play.rules.title
    if ending.is_personal_best or (ending.counts and ending.is_own and figures.won == 1):
        marks.append(worded(f"result.first_{'own_' if figures.won > 1 else ''}win", game=game))
    elif ending.counts and ending.is_own and figures.won > 1:
        is_fastest = figures.best_ms == play.attempt.clock.ms
        marks.append(worded("result.best_time", game=game) if is_fastest else "")
    if ending.counts and figures.streak > 1:
        marks.append(worded("result.streak", count=figures.streak))
    title = "result.won_over_par" if ending.standing.beats_par else "result.won"
    return worded(title), " ".join(filter(None, marks))


def _of_a_loss(play: Play, ending: Ending) -> tuple[str, str]:
    standing = ending.standing
    plain = worded("result.left", count=standing.left)
    if not play.attempt.counts:
        return plain, ""
    best = worded("result.best_means", game=play.rules.title) if ending.is_personal_best else ""
    if standing.beats_par:
        return worded("result.par_beaten"), best or worded("result.par_means")
    if best:
        return worded("result.best"), best
    if ending.is_faultless and standing.is_hopeless:
        return worded("result.flawless"), worded("result.flawless_means")
    if standing.matches_best:
        return worded("result.best_possible"), worded("result.best_possible_means")
    if standing.matches_par:
        return worded("result.par_matched"), _on_accuracy(ending) or worded("result.par_means")
    return worded("result.faultless") if ending.is_faultless else plain, ""


def _lesson(ending: Ending) -> str:
    """For a result whose headline needs no explaining."""
    slips = ending.grading.slips
    if on_accuracy := _on_accuracy(ending):
        return on_accuracy
    if habit := costliest((slip.habit, slip.cost) for slip in (slips.slips if slips else ())):
        return worded("result.habit", habit=words.habit_name(habit))
    return "" if ending.standing.par is None else worded("result.par_means")


def _on_accuracy(ending: Ending) -> str:
    """A high one beside a loss would be a puzzle."""
    is_high = (ending.grading.accuracy or 0) >= _HIGH_ACCURACY
    return worded("result.accuracy_means") if is_high and ending.standing.left else ""


def _figures(play: Play, ending: Ending) -> list[str]:
    standing, attempt = ending.standing, play.attempt
    score = words.left(standing.left)
    if not standing.left:
        time = words.duration(attempt.clock.ms)
        score = worded("result.moves", count=play.history.move_count, time=time)
    if not attempt.counts:
        return [score]
    par = "" if standing.par is None else worded("par.figure", count=standing.par)
    is_daily = day_of_deal(play.deal) and not standing.matches_best
    best = standing.best_sentence if is_daily else ""
    return [score, par, "" if play.is_waiting_for_help else _accuracy(ending), best]


def _accuracy(ending: Ending) -> str:
    if ending.is_being_graded:
        return worded("result.grading")
    return "" if ending.grading.accuracy is None else words.accuracy(ending.grading.accuracy)


def _counted(play: Play) -> str:
    """For a game whose ending is Hint's, not the player's."""
    if earlier := play.counted_result:
        return worded("result.earlier_win") if earlier.won else worded("result.earlier_loss")
    return worded("result.not_counted")
