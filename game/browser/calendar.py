"""The calendar of daily deals and puzzles on daily.html."""

import traceback
from datetime import date, timedelta

from pyodide.ffi import JsException
from pyscript import document, window

from game.browser import weights
from game.browser.chores import Chores
from game.browser.dom import (
    Bindings,
    Js,
    announce,
    clone,
    closest,
    or_none,
    set_aria,
    set_attribute,
)
from game.browser.job_runner import JobRunner
from game.browser.page.site_links import with_asked_language
from game.browser.thinking import RETRY_MS
from game.deals import FIRST_DAY, deal_of_day
from game.errors import InputError
from game.messages import capitalised, spoken, worded
from game.puzzles import offered_puzzles
from game.records.record import Record
from game.records.statistics.daily import seconds_to_next_deal
from game.rules import RULE_SETS, Rules, find_rules
from game.ui import words
from game.ui.job import Job
from game.ui.links import borrowed_puzzles, puzzle_address, query
from game.ui.play.par import jobs_for
from game.ui.progress.month import Cell, cells_of, in_weeks, month_after
from game.work import Work

_DAYS_COUNTED_AT_ONCE = 31
_DAYS_A_KEY = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}


def _on_board(rules: Rules, deal: int | str, moves: str = "") -> str:
    return with_asked_language(f"index.html{query(rules, deal, moves)}")


class Calendar:
    def __init__(self, element: Js, record: Record, game: str) -> None:
        self.language = spoken()
        self._element = element
        self._find = element.querySelector
        self._record = record
        self._today = self._focus = record.system.today()
        self._rules = record.places.last_rules()
        self._bad_link = ""
        try:
            if game:
                self._rules = find_rules(game)
        except InputError as error:
            self._find(".problem").textContent = self._bad_link = str(error)
        self._bindings = bindings = Bindings(traceback.print_exception)
        bindings.listen(element, "click", self._on_click)
        bindings.listen(self._find("select"), "change", self._on_choice)
        bindings.listen(self._find("tbody"), "keydown", self._on_key)
        self._job: Job | None = None
        self._may_solve = True
        self._chores = Chores(bindings)
        self._jobs = JobRunner(bindings, lambda: self._job, self._after_slice)
        self._retry = bindings.timer(self._solve_again)
        self._timer = bindings.timer(self._tick)
        self.paint()
        self._tick()
        element.dataset.state = "ready"
        announce(element, "ready", {"game": self._rules.id})

    def paint(self) -> None:
        """Read the record again, and show it."""
        self._show()
        self._chores.replace(self._showing_run(), steps_now=_DAYS_COUNTED_AT_ONCE)

    def _showing_run(self) -> Work[None]:
        days = yield from self._record.counting_run(self._rules)
        self._find(".run").textContent = worded("day.run", count=days)

    def _show(self) -> None:
        rules, today, first = self._rules, self._today, self._focus.replace(day=1)
        cells = cells_of(self._record, rules, first)
        self._solve(cells)
        focused = document.activeElement if self._element.contains(document.activeElement) else None
        self._find("tbody").replaceChildren(*map(self._week, in_weeks(cells)))
        played = [cell for cell in reversed(cells) if cell.state in ("played", "won")]
        self._find(".played ol").replaceChildren(*map(self._played, played))
        self._find(".played").hidden = not played
        if focused is not None and not focused.isConnected:
            self._refocus(focused)
        games = self._find("select")
        if rules.id not in RULE_SETS and games.value != rules.id:
            games.add(window.Option.new(rules.title, rules.id))
        for option in games.options:
            option.text = find_rules(option.value).title
        games.value = rules.id
        self._find(".month").textContent = capitalised(worded("day.month", day=first))
        self._find(".play-today").href = _on_board(rules, "today")
        puzzle, other = self._find(".puzzle-today"), borrowed_puzzles(rules)
        puzzle.href = with_asked_language(puzzle_address(rules, "today"))
        puzzle.textContent = (
            worded("puzzle.todays_borrowed", game=other) if other else worded("puzzle.todays")
        )
        set_aria(self._find("[data-months='-1']"), "disabled", first <= FIRST_DAY)
        set_aria(self._find("[data-months='1']"), "disabled", month_after(first, 1) > today)

    def _refocus(self, old: Js) -> None:
        """The focus follows the arrow keys in the grid, and stays with its day in the list."""
        day = old.dataset.day if old.className == "review" else self._focus.isoformat()
        if (link := or_none(self._find(f".{old.className}[data-day='{day}']"))) is not None:
            link.focus()

    def _solve(self, cells: list[Cell]) -> None:
        """Work out par and the best possible where they are missing, for the latest day first."""
        jobs = (
            job
            for cell in reversed(cells)
            if cell.standing and cell.standing.left and self._may_solve
            for job in jobs_for(
                self._record, self._rules, deal_of_day(cell.day), cell.standing.left
            )
        )
        self._job = next(jobs, None)
        self._find(".solving").hidden = self._job is None
        if self._job and not weights.are_ready(self._rules):  # The solver comes with them.
            self._job = None
            self._bindings.run(self._load_hint())
        self._jobs.wake()

    async def _load_hint(self) -> None:
        try:
            await weights.load(self._rules)
        except JsException as error:
            self._may_solve = False
            self._find(".problem").textContent = error.message
            self._retry.start(RETRY_MS)
        else:
            self._find(".problem").textContent = self._bad_link
        self._show()

    def _solve_again(self) -> None:
        self._may_solve = True
        self._bindings.run(self._load_hint())

    def _after_slice(self, job: Job) -> None:
        self._find(".solving progress").value = job.progress
        if job.done:
            self._show()

    def _week(self, cells: list[Cell | None]) -> Js:
        row = document.createElement("tr")
        row.append(*(self._cell(cell) if cell else document.createElement("td") for cell in cells))
        return row

    def _cell(self, cell: Cell) -> Js:
        element, day = clone(self._find("template.cell")), cell.day
        deal, puzzle = element.children
        texts = (str(day.day), cell.mark, "", cell.label(self._today))
        for part, text in zip(deal.children, texts, strict=True):
            part.textContent = text
        deal.dataset.state = cell.state
        deal.toggleAttribute("data-late", cell.late)
        deal.toggleAttribute("data-par", bool(cell.standing and cell.standing.matches_par))
        deal.toggleAttribute("data-matched", bool(cell.standing and cell.standing.matches_best))
        set_attribute(deal, "aria-current", "date" if day == self._today else None)
        if cell.state == "future":
            puzzle.remove()
            return element
        deal.href = _on_board(self._rules, deal_of_day(day))
        puzzle.href = with_asked_language(puzzle_address(self._rules, day.isoformat()))
        puzzle.hidden = not offered_puzzles()
        puzzle.setAttribute("aria-label", cell.puzzle_label)
        puzzle.toggleAttribute("data-solved", cell.has_solved_puzzle)
        for link in (deal, puzzle):
            link.dataset.day = day.isoformat()
            link.tabIndex = 0 if day == self._focus else -1
        return element

    def _played(self, cell: Cell) -> Js:
        element, day = clone(self._find("template.game")), cell.day
        heading, comparison, review = element.children
        heading.textContent = worded("day.heading", day=day, mark=cell.mark)
        comparison.textContent = cell.comparison
        review.hidden = not cell.line
        review.href = _on_board(self._rules, deal_of_day(day), cell.line)
        review.dataset.day = day.isoformat()
        review.setAttribute("aria-label", worded("day.review", day=day))
        return element

    def _go_to(self, day: date) -> None:
        self._focus = max(FIRST_DAY, min(day, self._today))
        self._show()

    def _on_click(self, event: Js) -> None:
        if (button := closest(event, "[data-months]")) is not None:
            self._go_to(month_after(self._focus, int(button.dataset.months)))
        elif closest(event, ".solving button") is not None:
            self._may_solve = False
            self._show()

    def _on_choice(self, event: Js) -> None:
        self._rules = find_rules(event.target.value)
        self._find(".problem").textContent = self._bad_link = ""
        window.history.replaceState(None, "", with_asked_language(f"?game={self._rules.id}"))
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
            self._today = self._focus = system.today()
            self.paint()
        self._find(".countdown").textContent = words.duration(
            1000 * seconds_to_next_deal(system.now())
        )
        self._timer.start(1000)
