"""One game on the table: what is selected, hinted and said, and how input changes it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.advice.finish import safe_moves
from game.cards import Card
from game.messages import worded
from game.records.games.help import Help
from game.records.games.history import History
from game.rules.refusals import why_stuck
from game.table import DRAW, Move, Slot, Status, View, view_of
from game.ui.events import Advanced, Ended, Event, Played, Refused, Revisited, Said
from game.ui.input.gestures import Refuse, Select, move_to, read_tap, selection_prompt
from game.ui.job import Job
from game.ui.play.auto_finish import Finish
from game.ui.play.live_coach import LiveCoach
from game.ui.table import speech
from game.work import Work

if TYPE_CHECKING:
    from game.advice.coach import Explanation


class Session:
    """Anyone may read a session's fields, but only its own methods change them.

    Every method takes effect at once. Only the picture of a step of many moves lags behind.
    """

    look = "play"
    """For the style sheet alone. Code tells sessions apart by their class."""
    offers_finish = True
    beat_ms = 650
    """Between moves that play by themselves."""
    deal: int | None = None

    def __init__(self, history: History) -> None:
        self.history = history
        self.rules = history.rules
        self.undrawn = len(history.positions[0].pile("discard"))
        """Cards that a set-up position leaves out count as discarded, but are not drawn."""
        self._said = ""
        self.warning = False
        self.selected: Slot | None = None
        self.hinted: Move | None = None
        self.autoplaying = False
        """Watch it play is on."""
        self.has_undone_ending = False
        """Redo still leads to the win or dead end that the game had reached."""
        self.has_hint_played = False
        """Watch it play made some of the moves, so nobody gets credit for them."""
        self._on_help: Callable[[Help], None] = lambda _kind: None
        self.live_coach = LiveCoach(history, self._pass_on_coaching)
        self._excuse = ""
        self._unshown = 0
        self._events: list[Event] = []
        # These hold for one position only.
        self.job: Job | None = None
        self.hints: Sequence[tuple[Move, str]] | None = None
        self.has_every_hint = False
        self.win_to_show: list[Move] = []
        self.way_back: int | None = None
        """The cursor of the last position that could be won, once the solver was asked."""
        self.finish = Finish()
        self._forget_position([])

    # What is shown

    @property
    def shown_count(self) -> int:
        return self.history.move_count - self._unshown

    @property
    def view(self) -> View:
        """What the player knows now. All that is said of the cards is made from this."""
        return view_of(self.history.position)

    @property
    def shown(self) -> View:
        """The same for the picture, which may lag behind."""
        view = view_of(self.history.positions[self.shown_count])
        if self.undrawn:
            return View(view.with_piles(discard=view.pile("discard")[self.undrawn :]))
        return view

    @property
    def message(self) -> str:
        """The coach's remark stands whenever nothing else has been said."""
        return self._said or (self.live_coach.remark if self.is_coached else "")

    @property
    def explanation(self) -> "Explanation | None":
        """What Show me why would play."""
        return self.live_coach.explanation if self.is_coached and not self._said else None

    @property
    def withholds_help(self) -> bool:
        return False

    @property
    def shown_left(self) -> int:
        return self.rules.cards_left(self.history.positions[self.shown_count])

    @property
    def status(self) -> Status:
        return "playing" if self._unshown else self.history.status

    @property
    def accepts_moves(self) -> bool:
        return self.status == "playing"

    @property
    def can_undo(self) -> bool:
        return self.history.cursor > 0

    @property
    def playing_out(self) -> bool:
        return self._unshown > 0

    @property
    def highlights(self) -> list[tuple[Card | str, str]]:
        """Cards and piles to point out, each with the word that its `data-mark` gets."""
        return self.live_coach.marks if self.is_coached else []

    @property
    def is_coached(self) -> bool:
        """Only the player's own game can be."""
        return False

    @property
    def work(self) -> Job | None:
        """What there is to think about now."""
        jobs = self.job, self.live_coach.job if self.is_coached else None, self.finish.job
        return next((job for job in jobs if job and not job.done), None)

    @property
    def is_waiting_for_help(self) -> bool:
        """Its work cannot be done until a download succeeds."""
        return bool(self._excuse)

    def take_events(self) -> list[Event]:
        """What has happened since this was last called."""
        events, self._events = self._events, []
        return events

    def show_next(self, moves: int = 1) -> None:
        if self._unshown:
            self._unshown -= moves
            self._report_move(Advanced())

    def say(self, message: str, *, warning: bool = False) -> None:
        self._said, self.warning = message, warning
        self._events.append(Said())

    # Input

    def tap(self, slot: Slot) -> None:
        selected = self.selected
        if not self._begin_move_at(slot):
            return
        match read_tap(self.rules, self.view, selected, slot):
            case Select(chosen):
                self.selected = chosen
                if chosen is not None:
                    self.say(selection_prompt(self.rules, self.view, chosen))
            case Refuse(reason):
                self._refuse(slot, reason)
            case Move() as move:
                self._try(move, selected or slot)

    def lift(self, slot: Slot) -> bool:
        """Pick a card up, and say whether it comes."""
        if not self._begin_move_at(slot):
            return False
        if reason := why_stuck(self.rules, self.view, slot):
            self._refuse(slot, reason)
            return False
        self.selected = slot
        return True

    def drop(self, slot: Slot, pile: str | None) -> None:
        """Put a card down. Nowhere, or back where it was, is no move and needs no word."""
        if self._begin_move_at(slot) and pile and pile != slot.pile:
            self._try(move_to(self.rules, self.view, slot, pile), slot)

    def press(self, slot: Slot) -> None:
        """Enter picks up and puts down. A second Enter on the same card plays it as a tap does."""
        held = self.selected
        if slot.pile == "stock":
            self.tap(slot)
        elif held is None:
            if slot.depth >= 0 and self.lift(slot):
                self.say(speech.picked_up(self.rules, self.view, slot))
        elif held != slot:
            self.drop(held, slot.pile)
        else:
            self.deselect()
            self.tap(slot)
            if self.selected == held:
                self.deselect()
                self.say(worded("play.put_back", card=self.view.card_at(held)))

    def draw(self) -> None:
        if self.begin_move():
            self._try(DRAW)

    def deselect(self) -> None:
        self.show_next(self._unshown)
        self.selected = self.hinted = None
        self.autoplaying = False
        if self.job and self.job.ends_on_input:
            self.job = None
        self.say("")

    def cancel(self) -> None:
        self.deselect()
        self.live_coach.dismiss()
        self.job, self.way_back, self.win_to_show = None, None, []

    def undo(self) -> None:
        if not self.go_to(self.history.cursor - 1):
            self.say(worded("play.no_undo"))

    def redo(self) -> None:
        if not self.go_to(self.history.cursor + 1):
            self.say(worded("play.no_redo"))

    def go_to(self, cursor: int) -> bool:
        self.deselect()
        undoing = cursor < self.history.cursor
        was_over = self.history.status != "playing"
        if not self.history.seek(cursor):
            return False
        self.has_undone_ending = self.history.status == "playing" and (
            was_over or self.has_undone_ending
        )
        self.live_coach.revisit(undoing=undoing)
        self._forget_position([])
        self._report_move(Revisited(undoing))
        self._on_step(undone=undoing)
        return True

    def auto_finish(self) -> None:
        if not self.begin_move() or self.refuses_help():
            return
        if self.finish.is_searching:
            label = worded("job.finishing")
            self.job = Job(label, lambda _: self._finish_after_search(), ends_on_input=True)
        elif line := self.finish.line or safe_moves(self.rules, self.history.position):
            self.play(line)
        else:
            self.say(worded("play.nothing_safe"))

    def begin_move(self) -> bool:
        """Clear the table's marks, and say whether a move may be made."""
        self.deselect()
        return self.accepts_moves

    def play(self, step: list[Move], *, by_hint: bool = False) -> None:
        """Legal moves, as one step of undo."""
        before = self.view
        self.history.play(step)
        self._unshown = len(step) - 1
        self.has_undone_ending = False
        self.live_coach.follow((before, step[0]) if self.is_coached and not by_hint else None)
        self._forget_position(step)
        self._report_move(Played(before, step, by_hint))
        self._on_step(undone=False)

    # Help, which game.ui.play.assistance works out

    def explain_to(self, show: "Callable[[Explanation], None]") -> None:
        if self.explanation:
            show(self.explanation)

    def refuses_help(self) -> bool:
        """If so, it says why."""
        if self.withholds_help:
            self.say(worded("retry.no_help"))
        return self.withholds_help

    def start(self, job: Job) -> None:
        self.job = job

    def set_autoplay(self, on: bool) -> None:
        self.autoplaying = on

    def keep_hints(self, hints: Sequence[tuple[Move, str]], *, are_all: bool) -> None:
        self.hints, self.has_every_hint = hints, are_all

    def show_hint(self, move: Move, why: str) -> None:
        self.hinted = move
        self.say(why)
        self.note_help("hint")

    def offer_win(self, line: list[Move]) -> None:
        self.win_to_show = line

    def offer_way_back(self, cursor: int) -> None:
        self.way_back = cursor

    def wait_for_help(self, excuse: str) -> bool:
        """Say why, unless that is on show. True if anything changed."""
        if excuse == self._excuse and (self.message == excuse or self.selected is not None):
            return False
        self._excuse = excuse
        self.say(excuse, warning=True)
        return True

    def stop_waiting(self) -> bool:
        excuse, self._excuse = self._excuse, ""
        if excuse and self.message == excuse:
            self.say("")
        return bool(excuse)

    def report_help_to(self, listener: Callable[[Help], None]) -> None:
        self._on_help = listener

    def note_help(self, kind: Help) -> None:
        self.has_hint_played |= kind == "move"
        self._on_help(kind)

    # Internals

    def _begin_move_at(self, slot: Slot) -> bool:
        """Not if the picture was lagging, and what it showed there has gone."""
        if not self.playing_out:
            return self.begin_move()
        place = slice(slot.depth, slot.depth + 1) if slot.depth >= 0 else slice(None)
        aimed_at = self.shown.pile(slot.pile)[place]
        return self.begin_move() and self.shown.pile(slot.pile)[place] == aimed_at

    def _pass_on_coaching(self, has_remark: bool) -> None:
        self.note_help("coach")
        if has_remark and self.selected is None:
            self.say("")

    def _try(self, move: Move, slot: Slot | None = None) -> None:
        """`slot` is where its card lies, if that is known."""
        rules, view = self.rules, self.view
        if legal := rules.legal(view, move):
            self.play([legal, *self._automatic_moves(after=legal)])
            return
        if move == DRAW:
            slot = self._slot_of(rules.safe_move(view) or DRAW)
        self._refuse(slot, rules.refusal(view, move))

    def _slot_of(self, move: Move) -> Slot | None:
        return None if move == DRAW else self.rules.origin(self.view, move)

    def _refuse(self, slot: Slot | None, reason: str) -> None:
        if slot is not None:
            self._events.append(Refused(slot))
        self.say(reason, warning=True)

    def _report_move(self, event: Event) -> None:
        self._events.append(event)
        if self.status != "playing":
            self._events.append(Ended(won=self.status == "won"))

    def _forget_position(self, step: list[Move]) -> None:
        self.job = self.hints = self.way_back = None
        self.win_to_show = []
        if self.offers_finish:
            self.finish = self.finish.after(step, self.history)

    def _finish_after_search(self) -> Work[None]:
        yield from self.finish.wait()
        self.auto_finish()

    def _automatic_moves(self, after: Move) -> list[Move]:
        return []

    def _on_step(self, *, undone: bool) -> None:
        """A step was played, redone or undone."""
