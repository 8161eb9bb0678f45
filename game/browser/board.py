"""One <upcard-game>. It puts the parts together: input changes the session, then all is shown."""

import traceback
from collections.abc import Callable
from contextlib import suppress

from pyscript import document, window

from game.browser.dom import Bindings, Js
from game.browser.input.commands import Commands
from game.browser.input.controls import Controls
from game.browser.input.early_taps import play_early_taps
from game.browser.input.game_commands import add_game_commands
from game.browser.input.keyboard import Keyboard
from game.browser.input.pointer import Pointer
from game.browser.input.review_commands import add_review_commands
from game.browser.input.study_commands import add_study_commands
from game.browser.input.table_focus import TableFocus
from game.browser.input.tap_guard import TapGuard
from game.browser.page.address import Address
from game.browser.page.host_events import tell_host
from game.browser.page.keeping import Keeping
from game.browser.page.next_load import NextLoad, is_reload
from game.browser.panels.all_panels import AllPanels
from game.browser.thinking import Thinking
from game.browser.timers import Timers
from game.browser.view.cards import Cards
from game.browser.view.full_screen import FullScreen
from game.browser.view.painter import Painter
from game.messages import spoken
from game.records.record import Record
from game.records.statistics.results import Figures
from game.ui.events import POSITION_CHANGES, Ended, Event, Opened, any_of
from game.ui.request import Request
from game.ui.screen import screen_of
from game.ui.switcher import Switcher
from game.ui.table.picture import picture_of


class Board:
    def __init__(
        self,
        element: Js,
        record: Record,
        request: Request,
        early_taps: list[Js],
        on_change: Callable[["Board"], None],
        heir_to: "Board | None" = None,
    ) -> None:
        """A board that takes another's place, in a new language, goes on with its table."""
        self.language = spoken()
        self._element = element
        self._record = record
        self._on_change = on_change
        self._figures: Figures | None = None
        self._on_screen = True
        self._unpainted: list[Event] = []
        self._bindings = Bindings(self._on_error)
        try:
            self._assemble(request, early_taps, heir_to._switcher if heir_to else None)
        except Exception:
            self._bindings.release()  # Or it would go on listening beside the next try.
            raise

    def _assemble(self, request: Request, early_taps: list[Js], earlier: Switcher | None) -> None:
        element, bindings, page = self._element, self._bindings, self._element.getAttribute("page")
        self._next_load = NextLoad(element, request)
        bindings.on_release(self._next_load.release)
        if earlier:
            earlier.move_to_new_board()
        self._switcher: Switcher = earlier or Switcher(
            self._record,
            request,
            is_full_board=page == "full",
            is_reload=is_reload(),
            bookmark=self._next_load.bookmark(),
        )
        switcher = self._switcher
        root, act, commands = element.shadowRoot, self._act, Commands()
        self._address = Address(bindings, act, switcher) if page in ("full", "puzzles") else None
        self._keeping = Keeping(element, switcher)

        cards, guard = Cards(root), TapGuard(element, bindings)
        was_preview_true = cards.picture == picture_of(
            switcher.session.rules, switcher.session.shown
        )
        self._painter = painter = Painter(root, bindings, cards)
        self._panels = AllPanels(root, bindings, act, switcher, commands, guard, self.follow_record)
        self._timers = Timers(bindings, switcher, painter.show_time, self._show_change)
        self._after_frame = bindings.timer(self._show_change)
        self._thinking = Thinking(bindings, switcher, painter.show_progress, self._show_work)

        on_input = self._act_if_seen
        self._focus = TableFocus(root, bindings, cards)
        self._pointer = Pointer(root, bindings, self._act_by_pointer, switcher, cards, guard)
        Controls(root, bindings, on_input, switcher, commands, guard, self._focus)
        Keyboard(element, bindings, on_input, switcher, commands, self._focus, self._panels.menu)
        add_game_commands(commands, switcher, FullScreen(element, bindings))
        add_review_commands(commands, switcher)
        add_study_commands(commands, switcher)
        commands.check_complete()

        watcher = window.IntersectionObserver.new(bindings.proxy(self._on_scroll))
        bindings.on_release(watcher.disconnect)
        watcher.observe(element)
        self.on_visibility()
        play_early_taps(root, early_taps, self._pointer, on_cards=was_preview_true)

    def reopen(self, request: Request) -> None:
        self._next_load.follow(request)
        self._act(lambda: self._switcher.open(request))

    def follow_record(self) -> None:
        """Something was stored by another board or tab, or by Import or Reset."""
        self._catch_up()
        self._figures = None
        self._show()
        self._panels.refresh()

    def on_visibility(self) -> None:
        self._catch_up()
        self._switcher.set_in_view(self._on_screen and document.visibilityState == "visible")
        self._show()

    def release(self) -> None:
        self._pointer.cancel_drag()
        self._switcher.set_in_view(False)
        self._panels.dialogs.close_all()
        self._painter.release()
        self._focus.release()
        self._bindings.release()

    def _act(self, action: Callable[[], object]) -> None:
        self._pointer.cancel_drag()
        action()
        self._show_change()

    def _act_if_seen(self, action: Callable[[], object]) -> None:
        """After a sleep, the picture may be out of date. Input aimed at it only updates it."""
        if self._catch_up():
            self._show_change()
        else:
            self._act(action)

    def _act_by_pointer(self, action: Callable[[], object]) -> None:
        if self._catch_up():
            self._show_change()
            return
        self._pointer.cancel_drag()
        action()
        if not self._send_cards_ahead():
            self._show_change()

    def _send_cards_ahead(self) -> bool:
        """Under a finger, the rest is painted after their first frame, which comes 3 ms sooner."""
        play = self._switcher.play
        if not (play and play.status == "playing" and self._focus.is_finger_down):
            return False
        if not self._painter.move_cards(play):
            return False
        events = self._switcher.take_events()
        tell_host(self._element, play, events)
        self._unpainted += events
        self._after_frame.start(0)  # After input, Chromium holds timers back until it has drawn.
        return True

    def _catch_up(self) -> bool:
        if has_changed := self._switcher.catch_up():
            self._pointer.cancel_drag()
        return has_changed

    def _show_change(self) -> None:
        self._record.storage.write_held()
        self._show()
        self._on_change(self)

    def _show_work(self) -> None:
        """A job has ended, and what it found may belong in a panel that is open."""
        self._show_change()
        self._panels.refresh()

    def _show(self) -> None:
        switcher, session = self._switcher, self._switcher.session
        news = switcher.take_events()
        events = news if any_of(news, Opened) else self._unpainted + news
        self._unpainted = []
        if self._figures is None or any_of(events, Opened, Ended):
            self._figures = self._record.ledgers[session.rules.id].figures()
        if any_of(events, Opened, Ended):
            self._keeping.follow(has_ended=any_of(events, Ended))
        screen = screen_of(switcher, self._figures)
        had_focus = self._focus.is_on_board
        self._painter.paint(session, screen, events, self._record.settings)
        self._panels.questions.show()
        self._focus.after_paint(session.rules, was_on_board=had_focus)
        tell_host(self._element, session, news)
        if any_of(events, Opened, *POSITION_CHANGES):
            self._focus.after_new_cards()
            if self._address:
                self._address.follow()
            self._next_load.prepare(switcher, screen)
        self._timers.schedule()
        self._thinking.wake()

    def _on_scroll(self, entries: Js, _observer: Js) -> None:
        self._on_screen = entries[-1].isIntersecting
        self.on_visibility()

    def _on_error(self, error: Exception) -> None:
        self._panels.sharing.show_error(error)
        traceback.print_exception(error)
        with suppress(Exception):  # The fault may lie in painting itself.
            self._switcher.session.cancel()
            self._show()
