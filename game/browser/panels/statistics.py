"""The Statistics dialog: par, the costliest habit, recent games and their charts, and Reset."""

from collections.abc import Callable

from game.browser.chores import Chores
from game.browser.dom import Bindings, Js, filled, set_aria
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.browser.panels.habit import show_habit
from game.browser.panels.long_list import LongList
from game.errors import InputError
from game.messages import worded
from game.records.games.help import Aids
from game.records.statistics.results import Result
from game.ui import words
from game.ui.progress.against_par import against_par
from game.ui.progress.chart import Chart, accuracy_chart, cards_left_chart
from game.ui.progress.habit import CostliestHabit, costliest_habit, graded_games
from game.ui.review import review_buttons
from game.ui.switcher import Switcher
from game.work import Work, completed


class StatisticsPanel:
    def __init__(
        self,
        dialogs: Dialogs,
        bindings: Bindings,
        switcher: Switcher,
        commands: Commands,
        on_record_changed: Callable[[], None],
    ) -> None:
        self._dialogs = dialogs
        self._dialog = dialogs["statistics"]
        self._find = self._dialog.querySelector
        self._list = LongList(self._find(".recent"), bindings)
        self._chores = Chores(bindings)
        self._switcher = switcher
        self._record = switcher.record
        self._on_record_changed = on_record_changed
        self._recent: list[Result] | None = None
        self._accuracies: list[int | None] = []
        self._habit: CostliestHabit | None = None
        commands.add({"statistics": self._open, "reset": self._reset})
        commands.add_with_value({"replay-result": self._replay, "review-result": self._review})

    def refresh(self) -> None:
        """In steps, so that a merge that brought the news does not also wait for the charts."""
        if self._dialog.open:
            self._chores.replace(self._filling(), steps_now=0)

    def report(self, text: str, *, problem: bool = False) -> None:
        """A line at the foot of the dialog."""
        line = self._find(".report")
        line.textContent = text
        line.classList.toggle("problem", problem)
        if text:
            line.scrollIntoView(block="nearest")

    def _open(self) -> None:
        self.report("")
        self._chores.clear()
        if self._switcher.play:
            self._switcher.play.fill_in_statistics()
        completed(self._filling())
        self._dialogs.open("statistics")

    def _filling(self) -> Work[None]:
        rules = self._switcher.session.rules
        game = rules.id
        ledger = self._record.ledgers[game]
        recent = ledger.recent()
        set_aria(self._find(".totals"), "busy", not ledger.is_up_to_date())
        graded = yield from self._record.accuracies[game].finding(recent)
        accuracies = [row.accuracy if row else None for row in graded]
        aids = yield from self._record.aids[game].finding(recent)
        self._show_par(against_par(self._record.pars[game], recent, aids))
        habit = costliest_habit((yield from graded_games(self._record, rules)))
        if habit != self._habit:
            self._habit = habit
            show_habit(self._find(".costliest-habit"), rules, habit)
        if (recent, accuracies) == (self._recent, self._accuracies):
            return
        cards_left = [result.left for result in recent]
        charts = cards_left_chart(cards_left), accuracy_chart(accuracies, cards_left)
        yield
        self._recent, self._accuracies = recent, accuracies
        self._find(".history").hidden = not recent
        rows = list(zip(recent, accuracies, aids, strict=True))
        self._list.fill(rows[::-1], lambda row: self._row(*row))
        _draw(self._find(".chart.cards-left"), charts[0])
        _draw(self._find(".chart.accuracy"), charts[1])
        if self._find(".report").textContent:  # The list may have pushed it out of view.
            yield
            self._find(".report").scrollIntoView(block="nearest")

    def _show_par(self, counts: list[int]) -> None:
        section = self._find(".against-par")
        section.hidden = not any(counts)
        for figure, count in zip(section.querySelectorAll("dd"), counts, strict=True):
            figure.textContent = str(count)

    def _row(self, result: Result, accuracy: int | None, aids: Aids | None) -> Js:
        day = worded("day.date", day=self._record.system.local_day(result.started))
        texts = words.outcome(result.left), day, words.result_detail(result, accuracy, aids)
        row = filled(self._find(".recent + template"), result.id, *texts)
        review = row.lastElementChild
        review.value = result.id
        review.setAttribute("aria-label", worded("review.of_result", outcome=texts[0], day=day))
        return row

    def _replay(self, id: str) -> bool:
        result = next((result for result in self._recent or () if result.id == id), None)
        if result is None:  # Its row is about to be replaced.
            return False
        try:
            self._switcher.watch_replay(result.deal, result.line)
        except InputError as error:
            self.report(worded("replay.damaged", error=error), problem=True)
            return False
        self._dialogs.close_all()
        return True

    def _review(self, which: str) -> None:
        """A result's id, and perhaps the number of a move to open at."""
        id, _, move = which.partition(" ")
        if self._replay(id):
            review_buttons.open_review(self._switcher, int(move or 0))

    def _reset(self) -> None:
        self._record.reset()
        self._dialogs.close("reset")
        self._on_record_changed()
        self.report(worded("storage.erased"))


def _draw(figure: Js, chart: Chart | None) -> None:
    figure.hidden = chart is None
    if chart:
        find = figure.querySelector
        for name in ("bars", "wins", "average"):
            find(f".{name}").setAttribute("d", getattr(chart, name))
        for label, value in zip(find(".scale").children, chart.scale, strict=True):
            label.textContent = str(value)
        find(".trend").textContent = chart.summary
