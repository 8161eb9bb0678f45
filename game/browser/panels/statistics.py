"""The Statistics dialog: recent games, their chart, and Reset."""

from collections.abc import Callable

from game.browser.dom import Js, filled
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.errors import InputError
from game.records.results import Result
from game.ui import words
from game.ui.chart import chart_of
from game.ui.switcher import Switcher


class StatisticsPanel:
    def __init__(
        self,
        dialogs: Dialogs,
        switcher: Switcher,
        commands: Commands,
        on_record_changed: Callable[[], None],
    ) -> None:
        self._dialogs = dialogs
        self._dialog = dialogs["statistics"]
        self._find = self._dialog.querySelector
        self._switcher = switcher
        self._record = switcher.record
        self._on_record_changed = on_record_changed
        self._recent: list[Result] | None = None
        commands.add({"statistics": self._open, "reset": self._reset})
        commands.add_with_value({"replay-result": self._replay})

    def refresh(self) -> None:
        if self._dialog.open:
            self._fill()

    def report(self, text: str, *, problem: bool = False) -> None:
        """A line at the foot of the dialog."""
        line = self._find(".report")
        line.textContent = text
        line.classList.toggle("problem", problem)
        if text:
            line.scrollIntoView(block="nearest")

    def _open(self) -> None:
        self._fill()
        self.report("")
        self._dialogs.open("statistics")

    def _fill(self) -> None:
        recent = self._record.ledgers[self._switcher.session.rules.id].recent()
        if recent == self._recent:
            return
        self._recent = recent
        self._find(".history").hidden = not recent
        self._find(".recent").replaceChildren(*map(self._row, reversed(recent)))
        if recent:
            chart = chart_of([result.left for result in recent])
            self._find(".bars").setAttribute("d", chart.bars)
            self._find(".wins").setAttribute("d", chart.wins)
            self._find(".average").setAttribute("d", chart.average)
            self._find(".trend").textContent = chart.summary
            label = f"Cards left in recent games. {chart.summary}"
            self._find(".chart").setAttribute("aria-label", label)

    def _row(self, result: Result) -> Js:
        day = words.long_date(self._record.system.local_day(result.started))
        texts = words.outcome(result.left), day, words.result_detail(result)
        return filled(self._find("template"), result.id, *texts)

    def _replay(self, id: str) -> None:
        result = next(result for result in self._recent or () if result.id == id)
        try:
            self._switcher.watch_replay(result.deal, result.line)
            self._dialogs.close_all()
        except InputError as error:
            self.report(f"That game cannot be replayed. {error}", problem=True)

    def _reset(self) -> None:
        self._record.reset()
        self._dialogs.close("reset")
        self._on_record_changed()
        self.report("All statistics were erased.")
