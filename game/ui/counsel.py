"""Help during a game: Hint, Watch it play, and Can I still win?

The advisers are imported when first asked for, which keeps them out of start-up.
"""

from game.advice.search import Search
from game.table import Move, view_of
from game.ui import words
from game.ui.job import Job, Progress
from game.ui.session import Session

THINKING = "Thinking"


def hint(session: Session) -> None:
    """Show the best move, or the next best if a hint is showing."""
    if session.work and session.work.label == THINKING and not session.autoplaying:
        return
    shown = session.hinted
    if session.begin_move():
        _show_hint_soon(session, after=shown)


def autoplay(session: Session) -> None:
    if session.begin_move():
        session.autoplaying = True
        _show_hint_soon(session, after=None)


def play_hinted(session: Session) -> None:
    """One beat of Watch it play: make the move on show, and look for the next."""
    move = session.hinted
    if session.autoplaying and move:
        session.deselect()
        session.note_help("move")
        session.play([move])
        session.narration = ""  # The reason has said what the move is.
        if session.accepts_moves:
            autoplay(session)


def stop_autoplay(session: Session) -> None:
    session.deselect()
    session.say("Stopped. It is your move" + session.autoplay_caveat)


def _show_hint_soon(session: Session, after: Move | None) -> None:
    if session.hints is None:
        session.job = Job(THINKING, lambda _: _think(session), needs_weights=True, fleeting=True)
    else:
        _show_hint(session, after)


def _think(session: Session) -> Search[None]:
    from game.advice.hints import ranked_hints

    session.hints = yield from ranked_hints(session.rules, view_of(session.history.position))
    _show_hint(session, after=None)


def _show_hint(session: Session, after: Move | None) -> None:
    if not session.hints:
        session.autoplaying = False
        session.say("Nothing more can be done")
        return
    moves = [move for move, _ in session.hints]
    rank = (moves.index(after) + 1) % len(moves) if after in moves else 0
    session.hinted, why = session.hints[rank]
    session.say(f"Next best: {why}" if rank else why)
    session.note_help("hint")


def can_i_win(session: Session) -> None:
    session.deselect()
    session.job = Job("Looking at every card", lambda bar: _peek(session, bar), needs_weights=True)


def _peek(session: Session, progress: Progress) -> Search[None]:
    from game.advice.review import last_winnable

    yield
    history = session.history
    found = yield from last_winnable(session.rules, history.stops, progress=progress)
    session.note_help("peek")
    if found.verdicts[-1] == "winnable":
        session.say("Yes, this game can still be won")
    elif found.verdicts[-1] == "unknown":
        session.say("The solver cannot tell: there are too many ways to play from here")
    elif found.at is not None:
        session.way_back = found.at
        ago = words.counted(len(history.moves_since(found.at)), "move")
        session.say(f"No, but it could be won {ago} ago")
    elif found.is_certain:
        session.say("No. This deal could never be won, however it was played")
    else:
        session.say("No, and the solver cannot tell whether it ever could be")


def go_back(session: Session) -> None:
    if session.way_back is not None:
        session.go_to(session.way_back)
        session.say("From here the game can be won")
