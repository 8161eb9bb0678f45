"""What each button does. An element's `data-command` names it, and keys use the same names."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.browser.choosers import Choosers
from game.browser.dom import Js, closest
from game.browser.full_screen import FullScreen
from game.browser.record_panel import RecordPanel
from game.ui import counsel
from game.ui.replay import Replay

if TYPE_CHECKING:
    from game.browser.board import Board


class Commands:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._desk = desk = board.desk
        self._full_screen = FullScreen(board.element, board.bindings)
        self._source: Js = None
        """The button that gave the command in hand."""
        self.by_name: dict[str, Callable[[], object]] = {
            "draw": lambda: desk.session.draw(),
            "undo": lambda: desk.session.undo(),
            "redo": lambda: desk.session.redo(),
            "auto-finish": lambda: desk.session.auto_finish(),
            "cancel": lambda: desk.session.cancel(),
            "escape": self._escape,
            "hint": lambda: counsel.hint(desk.session),
            "autoplay": lambda: counsel.autoplay(desk.session),
            "ask-to-peek": self._ask_to_peek,
            "peek": self._peek,
            "back-to-winnable": lambda: counsel.go_back(desk.session),
            "new-game": desk.new_game,
            "restart": desk.restart,
            "todays-deal": desk.todays_deal,
            "leave": lambda: desk.answer(leave=True),
            "play-this-deal": desk.play_replayed_deal,
            "go-back": desk.go_back,
            "review": desk.open_review,
            "last-chance": desk.show_last_chance,
            "try-again": desk.try_again,
            "watch-win": desk.watch_win,
            "shortcuts": lambda: board.dialogs.open("shortcuts"),
            "close": self._close,
            "full-screen": self._full_screen.toggle,
            **board.sharing.commands,
            **Choosers(board, lambda: self._source).commands,
            **RecordPanel(board, lambda: self._source).commands,
        }
        listen = board.bindings.listen
        listen(board.root, "click", self._on_click)
        listen(board.root, "pointerdown", self._interrupt)
        listen(board.root.querySelector("[data-slide=seek]"), "input", self._on_slide)
        listen(board.dialogs["question"], "close", self._on_question_closed)

    def _on_click(self, event: Js) -> None:
        source = self._source = closest(event, "[data-command]")
        if source is None:
            return
        if event.detail and closest(event, "dialog") is None:
            self._board.keyboard.take_focus()
        self._board.act(self.by_name[source.dataset.command])

    def _interrupt(self, _event: Js) -> None:
        session = self._desk.session
        if session.autoplaying:
            self._board.act(lambda: counsel.stop_autoplay(session))

    def _on_slide(self, event: Js) -> None:
        session = self._desk.session
        if isinstance(session, Replay):
            self._board.act(lambda: session.seek(int(event.target.value)))

    def _on_question_closed(self, event: Js) -> None:
        # This comes a moment late, and must not answer a question that was asked since.
        if not event.target.open and self._desk.question:
            self._board.act(lambda: self._desk.answer(leave=False))

    def _close(self) -> None:
        self._source.closest("dialog").close()
        self._desk.answer(leave=False)

    def _escape(self) -> None:
        session = self._desk.session
        if session.selected is None and not (session.work and session.work.label):
            self._full_screen.leave()
        session.cancel()

    def _ask_to_peek(self) -> None:
        play = self._desk.play
        if self._desk.session.status == "won":
            self._desk.session.say("You have won already")
        elif play and not play.attempt.peeks:
            self._board.dialogs.open("peek")
        else:
            self._peek()

    def _peek(self) -> None:
        self._board.dialogs.close_all()
        counsel.can_i_win(self._desk.session)
