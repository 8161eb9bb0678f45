"""The calendar of daily deals on daily.html."""

import traceback
from datetime import date, timedelta
from functools import partial

from pyscript import document, window

from game.browser.dom import Bindings, Js, announce, clone, closest, set_aria, set_attribute
from game.browser.job_runner import JobRunner
from game.deals import FIRST_DAY, deal_of_day
from game.errors import InputError
from game.records.daily import run_of_days, seconds_to_next_deal
from game.records.record import Record
from game.rules import find_rules
from game.ui import best, words
from game.ui.job import Job
from game.ui.links import query
from game.ui.month import Cell, month_after, weeks_of

_DAYS_A_KEY = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}


class Calendar:
    def __init__(self, element: Js, record: Record, game: str) -> None:
        self._find = element.querySelector
        self._record = record
        self._today = self._focus = record.system.today()
        self._rules = record.places.last_rules()
        try:
            if game:
                self._rules = find_rules(game)
        except InputError as error:
            self._find(".problem").textContent = str(error)
        bindings = Bindings(traceback.print_exception)
        bindings.listen(element, "click", self._on_click)
        bindings.listen(self._find("select"), "change", self._on_choice)
        bindings.listen(self._find("tbody"), "keydown", self._on_key)
        self._job: Job | None = None
        self._may_solve = True
        self._jobs = JobRunner(bindings, lambda: self._job, self._after_slice)
        self._timer = bindings.timer(self._tick)
        self.paint()
        self._tick()
        element.dataset.state = "ready"
        announce(element, "ready", {"game": self._rules.id})

    def paint(self) -> None:
        rules, today, first = self._rules, self._today, self._focus.replace(day=1)
        days = self._record.days(rules)
        scored = [d for d, played in days.items() if played.best_left and d.replace(day=1) == first]
        bests = {day: self._record.bests[rules.id].get(deal_of_day(day)) for day in scored}
        self._solve([day for day in sorted(bests, reverse=True) if not bests[day]])
        had_focus = self._find("tbody").contains(document.activeElement)
        rows = []
        for week in weeks_of(first, days, bests, today):
            rows.append(document.createElement("tr"))
            rows[-1].append(*map(self._cell, week))
        self._find("tbody").replaceChildren(*rows)
        if had_focus:
            self._find("tbody [tabindex='0']").focus()
        self._find("select").value = rules.id
        self._find(".month").textContent = f"{words.MONTHS[first.month - 1]} {first.year}"
        self._find(".run").textContent = words.counted(run_of_days(days, today), "day")
        self._find(".play-today").href = "index.html" + query(rules, "today")
        set_aria(self._find("[data-months='-1']"), "disabled", first <= FIRST_DAY)
        set_aria(self._find("[data-months='1']"), "disabled", month_after(first, 1) > today)

    def _solve(self, days: list[date]) -> None:
        """Work on the first of the days whose best possible score is not known."""
        self._job = None
        if days and self._may_solve:
            rules, deal = self._rules, deal_of_day(days[0])
            self._job = Job(best.WORKING, partial(best.work_out, self._record, rules, deal))
            self._jobs.wake()
        self._find(".solving").hidden = self._job is None

    def _after_slice(self, job: Job) -> None:
        self._find(".solving progress").value = job.progress
        if job.done:
            self.paint()

    def _cell(self, cell: Cell | None) -> Js:
        if cell is None:
            return document.createElement("td")
        element = clone(self._find("template"))
        link = element.firstChild
        texts = (str(cell.day.day), cell.mark, cell.best_mark, cell.label)
        for part, text in zip(link.children, texts, strict=True):
            part.textContent = text
        link.toggleAttribute("data-matched", cell.matched)
        link.dataset.day, link.dataset.state = cell.day.isoformat(), cell.state
        link.toggleAttribute("data-late", cell.late)
        set_attribute(link, "aria-current", "date" if cell.day == self._today else None)
        if cell.state != "future":
            link.href = "index.html" + query(self._rules, deal_of_day(cell.day))
            link.tabIndex = 0 if cell.day == self._focus else -1
        return element

    def _go_to(self, day: date) -> None:
        self._focus = max(FIRST_DAY, min(day, self._today))
        self.paint()

    def _on_click(self, event: Js) -> None:
        if (button := closest(event, "[data-months]")) is not None:
            self._go_to(month_after(self._focus, int(button.dataset.months)))
        elif closest(event, ".solving button") is not None:
            self._may_solve = False
            self.paint()

    def _on_choice(self, event: Js) -> None:
        self._rules = find_rules(event.target.value)
        self._find(".problem").textContent = ""
        window.history.replaceState(None, "", f"?game={self._rules.id}")
        self.paint()

    def _on_key(self, event: Js) -> None:
        if event.altKey or event.ctrlKey or event.metaKey:
            return
        day = date.fromisoformat(event.target.dataset.day)
        if event.key in _DAYS_A_KEY:
            self._go_to(day + timedelta(days=_DAYS_A_KEY[event.key]))
        elif event.key in ("PageUp", "PageDown"):
            self._go_to(month_after(day, -1 if event.key == "PageUp" else 1))
        else:
            return
        event.preventDefault()

    def _tick(self) -> None:
        system = self._record.system
        if system.today() != self._today:
            self._today = system.today()
            self._go_to(self._today)
        self._find(".countdown").textContent = words.duration(
            1000 * seconds_to_next_deal(system.now())
        )
        self._timer.start(1000)
