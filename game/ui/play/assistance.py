"""Help during a game: Hint, Watch it play, and Can I still win?

Hint and the solver are imported when first asked for, which keeps them out of start-up.
"""

from game.deals import day_of_deal
from game.messages import worded
from game.table import Move
from game.ui.job import Job, Progress
from game.ui.learn.study import Study
from game.ui.play.own_game import Play
from game.ui.session import Session
from game.work import Work


def hint(session: Session) -> None:
    """Show the best move, or the next best if a hint is showing."""
    if isinstance(session, Study) and session.give_own_hint():
        return
    if session.work and session.work.finds_hint and not session.autoplaying:
        return
    shown = session.hinted
    if session.begin_move() and not session.refuses_help():
        _show_hint_soon(session, after=shown)


def autoplay_cost(session: Session) -> str:
    """What Watch it play would cost the player, to be said first. "" if it costs nothing."""
    if not (isinstance(session, Play) and session.accepts_moves):
        return ""
    attempt = session.attempt
    if attempt.has_hint_played or attempt.won:
        return ""
    cost = worded("help.cost")
    if attempt.is_untouched:
        cost = worded("help.cost_untouched")
    day = [worded("help.day_counts")] if day_of_deal(attempt.deal) else []
    return " ".join([cost, *day])


def autoplay(session: Session) -> None:
    if session.begin_move() and not session.refuses_help():
        session.set_autoplay(True)
        _show_hint_soon(session, after=None)


def play_hinted(session: Session) -> None:
    """One beat of Watch it play: make the move on show, and look for the next."""
    move = session.hinted
    if session.autoplaying and move:
        session.deselect()
        session.note_help("move")
        session.play([move], by_hint=True)
        if session.accepts_moves:
            autoplay(session)


def stop_autoplay(session: Session) -> None:
    session.deselect()
    if isinstance(session, Play) and session.has_hint_played and not session.attempt.won:
        session.say(worded("help.stopped_at_a_cost"))
    else:
        session.say(worded("help.stopped"))


def _show_hint_soon(session: Session, after: Move | None) -> None:
    """Each reason takes a search, so the next best are worked out only if they are asked for."""
    if session.hints is not None and (after is None or session.has_every_hint):
        _show_hint(session, after)
        return
    session.start(
        Job(
            worded("job.thinking"),
            lambda _: _think(session, after),
            needs_weights=True,
            ends_on_input=True,
            finds_hint=True,
        )
    )


def _think(session: Session, after: Move | None) -> Work[None]:
    from game.advice.hints import ranked_hints

    hints = yield from ranked_hints(session.rules, session.view, None if after else 1)
    session.keep_hints(hints, are_all=after is not None)
    _show_hint(session, after)


def _show_hint(session: Session, after: Move | None) -> None:
    if not session.hints:
        session.set_autoplay(False)
        session.say(worded("help.stuck" if session.history.status == "playing" else "help.nothing"))
        return
    moves = [move for move, _ in session.hints]
    rank = (moves.index(after) + 1) % len(moves) if after in moves else 0
    move, why = session.hints[rank]
    if after and len(moves) == 1 and not session.autoplaying:
        why = worded("help.only_hint", why=why)
    session.show_hint(move, worded("help.next_best", why=why) if rank else why)


def peek_has_a_cost(session: Session) -> bool:
    """Whether Can I still win? would mark a game as aided that is not marked yet."""
    return isinstance(session, Play) and session.status != "won" and not session.attempt.peeks


def can_i_win(session: Session) -> None:
    session.deselect()
    if session.status == "won":
        session.say(worded("help.won"))
    elif not session.refuses_help():
        session.start(Job(worded("job.peeking"), lambda progress: _peek(session, progress)))


def _peek(session: Session, progress: Progress) -> Work[None]:
    from game.advice.hindsight import last_winnable

    yield
    history = session.history
    found = yield from last_winnable(session.rules, history.stops, progress=progress)
    session.note_help("peek")
    if found.verdicts[-1] == "winnable":
        session.offer_win(found.line if session.deal else [])
        session.say(worded("help.winnable"))
    elif found.verdicts[-1] == "unknown":
        session.say(worded("help.unknown"))
    elif found.at is not None:
        session.offer_way_back(found.at)
        ago = len(history.moves_since(found.at))
        session.say(worded("help.was_winnable", count=ago))
    elif found.is_certain:
        session.say(worded("help.never_winnable"))
    else:
        session.say(worded("help.lost_unknown"))


def take_way_back(session: Session) -> None:
    if session.way_back is not None:
        session.go_to(session.way_back)
        session.say(worded("help.way_back"))
