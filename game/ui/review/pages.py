"""Looking back on a game: first the player's own choices, and then what the solver knows."""

from typing import TYPE_CHECKING, Literal, TypeAlias

from game.cards import Card
from game.messages import worded
from game.records.games.history import History
from game.table import view_of
from game.ui.job import Job, Progress
from game.ui.review.panel_words import PanelWords
from game.ui.review.played_by import PlayedBy
from game.ui.review.replay import Replay
from game.ui.review.second_try import SecondTry
from game.work import Work

if TYPE_CHECKING:
    from game.advice.coach import Choice, Explanation, Report
    from game.ui.review.chance_chart import ChanceChart
    from game.ui.review.coach_words import Commentary
    from game.ui.review.hindsight_page import Hindsight

Page: TypeAlias = "Literal['overview', 'hindsight'] | Choice"


class ReviewReplay(Replay):
    """Its pages are read in turn. Stepping through the game shows the grade of any choice."""

    look = "review"

    def __init__(self, deal: int, played: History, played_by: PlayedBy) -> None:
        self.played_by = played_by
        self.report: Report | None = None
        self.chart: ChanceChart | None = None
        self.hindsight: Hindsight | None = None
        self.is_in_hindsight = False
        self._played = played
        self._commentary: Commentary | None = None
        self._page_number = 0
        super().__init__(deal, played, by_hint=played_by.hint)
        self.seek(len(self.line))
        self.job = Job(worded("job.reviewing"), self._grade, needs_weights=True)

    @property
    def choice(self) -> "Choice | None":
        """The one that was made in the position on show."""
        choices = self.report.choices if self.report and not self.is_in_hindsight else []
        return next((each for each in choices if each.at == self.history.cursor + 1), None)

    @property
    def highlights(self) -> list[tuple[Card | str, str]]:
        return (
            self._commentary.marks(self.view, self.choice)
            if self._commentary and self.choice
            else []
        )

    @property
    def words(self) -> PanelWords:
        history, cursor = self.history, self.history.cursor
        if self._commentary is None:
            return PanelWords(worded("review.title"), "" if self.work else worded("review.stopped"))
        if self.is_in_hindsight:
            return PanelWords(
                worded("hindsight.title"), self.hindsight.words if self.hindsight else ""
            )
        if self.choice:
            return self._commentary.about(self.view, self.choice)
        if cursor in (0, len(self.line)):
            return self._commentary.overview()
        before = view_of(history.positions[cursor - 1])
        return self._commentary.after_move(before, self.line[cursor - 1], cursor)

    @property
    def explanation(self) -> "Explanation | None":
        return self.choice.judgement.explanation if self.choice else None

    @property
    def next_page(self) -> "Page | None":
        pages = self._pages[self._page_number + 1 :]
        return pages[0] if pages else None

    @property
    def offers_to_find_it(self) -> bool:
        is_overview = self._page_number == 0 and self.history.cursor == len(self.line)
        return bool(is_overview and self.report and self.report.lessons)

    def turn_page(self) -> None:
        if self.next_page is None:
            return
        self._page_number += 1
        page = self._pages[self._page_number]
        if not isinstance(page, str):
            self._go(page.at - 1)
            return
        self._go(len(self.line))
        self.is_in_hindsight = True
        if self.hindsight is None:
            self.job = Job(worded("job.peeking"), self._look_back)

    def seek(self, cursor: int) -> None:
        """Coming to the end again starts the pages again."""
        self._go(cursor)
        if self.history.cursor == len(self.line):
            self._page_number = 0
        elif self._page_number and self._pages[self._page_number] == "hindsight":
            self._page_number -= 1

    def cancel(self) -> None:
        super().cancel()
        if self.is_in_hindsight and self.hindsight is None:
            self.seek(len(self.line))

    def second_try(self) -> SecondTry:
        to_the_fault = self.history.move_by_move(self.history.cursor + 1)
        return SecondTry(self.deal, to_the_fault, by_hint=self.has_hint_played)

    def best_replay(self) -> Replay:
        after, line = (self.hindsight.after, self.hindsight.line) if self.hindsight else (0, [])
        history = self.history.move_by_move(after)
        history.play(line)
        replay = Replay(self.deal, history, by_hint=True)
        replay.play_from(after, worded("hindsight.best_line"))
        return replay

    @property
    def _pages(self) -> list[Page]:
        if self.report is None:
            return []
        finds = [] if self.played_by.hint else self.report.finds[:1]
        lessons, habit = self.report.lessons, self.report.habit
        is_shown = any(each.theme == habit for each in lessons)
        example = self.report.by_habit[habit][:1] if habit and not is_shown else []
        pages: list[Page] = ["overview", *lessons, *example, *finds]
        return pages if self._played.status == "won" else [*pages, "hindsight"]

    def _go(self, cursor: int) -> None:
        self.is_in_hindsight = False
        super().seek(cursor)
        self._note_advice()

    def _note_advice(self) -> None:
        if (choice := self.choice) and choice.best != choice.played:
            self.note_help("coach")

    def _caption(self) -> str:
        """The review's panel says it all."""
        return ""

    def _grade(self, progress: Progress) -> Work[None]:
        yield
        from game.advice.coach import grade_game

        yield
        from game.advice.hints.weights import are_chances_measured
        from game.ui.review.chance_chart import chart_of
        from game.ui.review.coach_words import Commentary

        start = self.history.positions[0]
        self.report = yield from grade_game(self.rules, start, self.line, progress)
        if are_chances_measured(self.rules):
            self.chart = chart_of(self.report, len(self.line))
        self._commentary = Commentary(self.rules, self.report, self._played.status, self.played_by)
        numbers = [None if isinstance(page, str) else page.at for page in self._pages]
        if self.choice and self.choice.at in numbers:
            self._page_number = numbers.index(self.choice.at)
        self._note_advice()

    def _look_back(self, progress: Progress) -> Work[None]:
        from game.ui.review.hindsight_page import look_back

        yield
        self.hindsight = yield from look_back(self._played, progress)
        self.note_help("peek")
