"""Makes a board's DOM show a session, and what has just happened in it."""

from game.browser.dom import Bindings, Js, or_none, set_attribute
from game.browser.view.cards import Cards
from game.browser.view.floating_line import FloatingLine
from game.browser.view.last_press import LastPress
from game.browser.view.marks import Marks
from game.browser.view.motion import PACES
from game.browser.view.result_panel import ResultPanel
from game.browser.view.screen_binder import ScreenBinder
from game.browser.view.timeline import Timeline
from game.browser.view.waiting_cards import WaitingCards
from game.records.settings import Settings
from game.ui.events import POSITION_CHANGES, Ended, Event, Opened, Refused, Said, any_of
from game.ui.learn.study import Study
from game.ui.play.own_game import Play
from game.ui.screen import Screen
from game.ui.session import Session
from game.ui.table import speech
from game.ui.table.picture import picture_of


class Painter:
    def __init__(self, root: Js, bindings: Bindings, cards: Cards) -> None:
        self._root = root
        self._cards = cards
        self._marks = Marks(cards)
        last_press = LastPress(root.querySelector(".board"), bindings)
        self._result = ResultPanel(root, bindings, last_press)
        self._line = FloatingLine(root, bindings, cards, last_press)
        self._binder = ScreenBinder(root)
        self._timeline = Timeline(root)
        self._waiting_cards = WaitingCards(root)
        self._progress = root.querySelector(".thinking progress")
        self._message = root.querySelector(".message")
        self._title = root.querySelector("[data-text=study-title]")
        self._page_language = _language_around(root.host)
        self._has_marked = False
        self._narration = root.querySelector(".narration")

    def paint(
        self, session: Session, screen: Screen, events: list[Event], settings: Settings
    ) -> None:
        cards, picture = self._cards, picture_of(session.rules, session.shown)
        cards.pace = PACES[settings["speed"]]
        # Gliding cards are measured before anything else changes, when that costs no layout.
        # A new session's cards wait for the screen, which says how its table is laid out.
        if not any_of(events, Opened):
            cards.glide_to(picture)
        elif cards.lay_table(session.rules):
            self._binder, self._marks = ScreenBinder(self._root), Marks(cards)
        self._binder.show(screen)
        self._result.follow(is_showing=screen.flags["over"])
        if picture != cards.picture and isinstance(session, Play) and session.shown_count == 0:
            cards.deal(picture)
        cards.jump_to(picture)
        if any_of(events, Opened):
            cards.fit()
        self._marks.show(session)
        self._animate(session, events)
        self._speak(session, events)
        self._timeline.show(session)
        self._waiting_cards.show(session)
        self._line.follow(events, has_message=bool(session.message))
        if settings["sound"] == "on":
            from game.browser.view.speaker import sound_events

            sound_events(events, session.rules)
        if session.work:
            self.show_progress(session.work.progress)

    def move_cards(self, session: Session) -> bool:
        """Ahead of a paint. Says whether any card has taken off."""
        return self._cards.glide_to(picture_of(session.rules, session.shown))

    def show_progress(self, fraction: float) -> None:
        self._progress.value = fraction

    def show_time(self, text: str) -> None:
        self._binder.show_time(text)

    def release(self) -> None:
        self._marks.clear()

    def _animate(self, session: Session, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Refused):
                self._cards.shake(event.slot)
        if any_of(events, Opened, *POSITION_CHANGES):
            just_won = any_of(events, Ended) and session.status == "won"
            self._cards.celebrate(just_won)

    def _mark_writers_words(self, session: Session) -> None:
        """A screen reader must read them in the page's language."""
        writers = session.writers_words if isinstance(session, Study) else []
        for element in (self._message, self._title) if writers or self._has_marked else ():
            is_writers = element.textContent in writers
            set_attribute(element, "lang", self._page_language if is_writers else None)
        self._has_marked = bool(writers)

    def _speak(self, session: Session, events: list[Event]) -> None:
        """Both lines are live regions: each new text in them is read out, even a repeated one."""
        if any_of(events, Opened, Said):
            self._message.textContent = session.message
            self._mark_writers_words(session)
        if narration := speech.narration(events, session.history, session.deal, session.shown):
            self._narration.textContent = narration


def _language_around(element: Js) -> str | None:
    parent = or_none(element.parentElement)
    holder = parent and or_none(parent.closest("[lang]"))
    return str(holder.lang) if holder else None
