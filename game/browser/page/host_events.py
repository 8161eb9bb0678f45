"""Tells the page that holds a board what is on it, by attributes and events."""

from pyscript import window

from game.browser.dom import Js, announce, plain, set_attribute
from game.notation import format_moves
from game.ui.events import POSITION_CHANGES, Ended, Event, Opened, any_of
from game.ui.learn.study import Study
from game.ui.play.own_game import Play
from game.ui.session import Session


def tell_host(element: Js, session: Session, events: list[Event]) -> None:
    if not any_of(events, Opened, Ended, *POSITION_CHANGES):
        return
    state = session.state if isinstance(session, Study) else session.status
    was = element.getAttribute("data-state")
    set_attribute(element, "data-deal", str(session.deal) if session.deal else None)
    element.setAttribute("data-moves", format_moves(session.history.moves[: session.shown_count]))
    element.setAttribute("data-state", state)
    if state != "error" and any_of(events, Opened, *POSITION_CHANGES):
        _send(element, "ready" if any_of(events, Opened) else "move", session)
    if isinstance(session, Play) and any_of(events, Ended) and state != "playing":
        _send(element, "end", session)
    if isinstance(session, Study):
        if complaint := session.take_complaint():
            window.console.warn(f"<upcard-game>: {complaint}", element)
        if session.outcome and state != was and any_of(events, Ended):
            _send(element, session.outcome, session)


def _send(element: Js, name: str, session: Session) -> None:
    detail: dict[str, object] = {
        "game": session.rules.id,
        "deal": session.deal,
        "cardsLeft": session.shown_left,
        "result": None if session.status == "playing" else session.status,
    }
    announce(element, name, detail)
    if element.getAttribute("page") == "frame" and window.parent != window:
        # Any site may frame the board, and nothing in a message is private.
        window.parent.postMessage(plain({"type": f"upcard:{name}", **detail}), "*")
