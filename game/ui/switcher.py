"""Which session is on a board's table, and every way of changing that."""

from functools import partial

from game.deals import means_today, parse_deal
from game.errors import InputError
from game.lessons import PLANS
from game.messages import worded
from game.puzzles import offered_puzzles
from game.records.games.attempt import Attempt
from game.records.record import Record
from game.records.statistics.results import DealKind
from game.records.store.storage import Entry
from game.rules import (
    DEFAULT_RULES,
    FAMILIES,
    Rules,
    find_rules,
    known_rules,
    offered_in,
    with_typed_rules,
)
from game.table import Position
from game.ui import bookmarks
from game.ui.events import Event, Opened
from game.ui.learn import lesson_offer
from game.ui.learn.puzzle_set import ANY, TOPICS, InASet, PuzzleSet
from game.ui.learn.study import NoGame, Study
from game.ui.play.own_game import Play
from game.ui.play.own_games import OwnGames
from game.ui.play.questions import Question
from game.ui.progress import today
from game.ui.request import BY_HINT, Request
from game.ui.review.pages import ReviewReplay
from game.ui.review.played_by import who_played
from game.ui.review.replay import Replay
from game.ui.review.second_try import SecondTry
from game.ui.review.why import Why
from game.ui.session import Session


class Switcher:
    session: Session

    def __init__(
        self,
        record: Record,
        request: Request,
        *,
        is_full_board: bool,
        is_reload: bool = False,
        bookmark: Entry | None = None,
    ) -> None:
        self.record = record
        self.question: Question | None = None
        self.review: ReviewReplay | None = None
        """The review that is on the table, or that the session on the table came from."""
        self._variants: dict[str, Rules] = {}
        """For each main game, the variant that was last on this table."""
        self.is_full_board = is_full_board
        self.notice = ""
        """A word under the table, until the next session."""
        self.has_linked_deal = False
        """The player came by a link to a deal, and is offered nothing in its place."""
        self._own = OwnGames(record)
        self._in_view = False
        self._last_play: Play | None = None
        self._home: Rules | None = None
        """The rule set to return to from a replay."""
        self._opened: Opened | None = None
        self._stranded: tuple[Attempt, Position] | None = None
        """A game, and the position that was on the table when it was last pointed out."""
        self._found_on_arrival: Position | None = None
        self._left_behind: tuple[Session, ReviewReplay | None] | None = None
        """The last session that was not the player's own game, and its review."""
        self.open(request, is_reload=is_reload)
        if bookmark:
            self._return_to(bookmark)
        self._opened = Opened(by_page=True)
        is_arrival = is_full_board and not (is_reload or self.has_linked_deal)
        if (
            is_arrival
            and today.is_news(record)
            and not lesson_offer.stands(record, self.session.rules)
        ):
            self._found_on_arrival = self.session.history.position

    def _return_to(self, bookmark: Entry) -> None:
        if marked := bookmarks.restored(bookmark):
            self.seat(marked.session)
            self.review = marked.review
        elif bookmark.get("study") == "lesson" and str(bookmark.get("game")) in PLANS:
            self.start_lesson(find_rules(bookmark["game"]))
        if self.puzzle and (so_far := PuzzleSet.from_bookmark(bookmark.get("set"))):
            from game.ui.learn.next_puzzle import resumed

            self.seat(resumed(self.record, self.puzzle, so_far))
        if isinstance(self.session, Study):
            bookmarks.take_up_study(bookmark, self.session)
            self.session.take_events()  # None of it is news.
        if self.play is None:
            self._home = known_rules(bookmark.get("home"))

    @property
    def play(self) -> Play | None:
        return self.session if isinstance(self.session, Play) else None

    @property
    def puzzle(self) -> InASet | None:
        """The one on the table, or whose solution is."""
        session = self.session.asker if isinstance(self.session, Why) else self.session
        study = session.resumed_as if isinstance(session, Study) else None
        return study if isinstance(study, InASet) else None

    @property
    def offers_today(self) -> bool:
        """To a player who has just arrived, until the table changes or another offer is made."""
        play = self.play
        is_as_found = play is not None and play.history.position is self._found_on_arrival
        return is_as_found and self.session.status == "playing" and self.stranded is None

    def withdraw_today(self) -> None:
        self._found_on_arrival = None
        today.note_seen(self.record)

    @property
    def stranded(self) -> Attempt | None:
        """A game in progress that a choice of deal has put out of sight, until the next move."""
        game, position = self._stranded or (None, None)
        return game if position is self.session.history.position else None

    @property
    def bar_games(self) -> tuple[Rules, Rules]:
        """The first two families, as they were last played. Any other takes the second's place."""
        mains = [offered_in(family)[0] for family in FAMILIES[:2]]
        first, second = (self._variants.get(each.family, each) for each in (mains[0], mains[-1]))
        return first, second if self.session.rules.family == first.family else self.session.rules

    def take_events(self) -> list[Event]:
        """What has happened on the table since this was last called."""
        opened, self._opened = self._opened, None
        events = self.session.take_events()
        return [opened, *events] if opened else events

    def bookmark(self) -> Entry | None:
        return bookmarks.bookmark_of(bookmarks.Marked(self.session, self.review), self._home)

    def move_to_new_board(self) -> None:
        """The board has been made again, in another language. What was said last is dropped."""
        self.session.cancel()
        self.question, self.notice, self._opened = None, "", Opened(by_page=True)

    def give_notice(self, notice: str) -> None:
        self.notice = notice or self.notice

    def set_in_view(self, in_view: bool) -> None:
        self._in_view = in_view
        if self.play:
            self.play.set_in_view(in_view)

    # Opening what a page asks for

    def open(self, request: Request, *, is_reload: bool = False) -> None:
        """A bad request is named over the player's own game, another puzzle, or an empty table."""
        self.question = self.review = None
        # A board that a page has set to one deal plays beside the player's game.
        self._own.set_keeps_place(self.is_full_board or not request.deal)
        rules = self.record.places.last_rules() if self.is_full_board else DEFAULT_RULES
        try:
            if request.game:
                rules = find_rules(request.game)
            elif request.deal or request.position or request.puzzle or request.rules:
                rules = DEFAULT_RULES  # A link must mean the same game to everyone.
            if request.rules:
                rules = with_typed_rules(rules, request.rules)
            self._open(rules, request, is_link=self.is_full_board and not is_reload)
        except InputError as error:
            if request.puzzle and offered_puzzles():
                self.open_puzzle(rules, ANY)
            elif request.puzzle:
                self.seat(self._resumed(rules))
            else:
                self.seat(NoGame(rules, str(error)) if request.is_study else self._resumed(rules))
            self.session.say(str(error), warning=True)

    def _open(self, rules: Rules, request: Request, *, is_link: bool) -> None:
        self.has_linked_deal = is_link and bool(request.deal)
        if request.puzzle:
            is_named = request.game or request.puzzle not in TOPICS
            self.open_puzzle(rules if is_named else self.record.places.last_rules(), request.puzzle)
        elif request.lesson:
            self.start_lesson(find_rules(request.lesson))
        elif request.is_study:
            from game.ui.learn.study_requests import study_for  # Not needed for an ordinary game.

            self.seat(study_for(rules, request, self.record.system.today()))
        elif request.deal:
            deal = parse_deal(request.deal, self.record.system.today())
            if request.moves:
                by_hint = request.by == BY_HINT
                self.seat(Replay.from_text(rules, deal, request.moves, by_hint=by_hint))
            else:
                saved = self._own.saved_deal(rules, deal)
                as_today = means_today(request.deal)
                self._go_to_deal(saved or self._own.begin(rules, deal, as_today=as_today))
        elif request.moves:
            raise InputError(worded("replay.no_deal"))
        else:
            self.seat(self._resumed(rules))

    def _resumed(self, rules: Rules) -> Play:
        """A board in an article invites play, so it does not open on a game that is over."""
        play = self._own.current(rules)
        if play.status == "playing" or self.is_full_board:
            return play
        return self._own.begin(rules, *self._own.random_deal(rules))

    def _go_to_deal(self, play: Play) -> None:
        """Nothing is given up for it. A game that it takes the place of is pointed out."""
        other = self._game_at_place(play.rules)
        self._choose(play)
        if not self._own.keeps_place and other is None and not play.attempt.in_progress:
            other = self._own.game_beside_place(play.rules)
        self._point_out(other)

    def _game_at_place(self, rules: Rules) -> Attempt | None:
        """A board that plays beside it hides nothing: any board without a deal leads there."""
        current = self._own.in_progress_on_table(rules) if self._own.keeps_place else None
        return current.attempt if current else None

    def _point_out(self, game: Attempt | None) -> None:
        if game and self.play and game.id != self.play.attempt.id:
            self._stranded = game, self.play.history.position

    def come_back(self) -> None:
        """The browser has kept this page as it was, while the player was on another."""
        if self.play:
            self._go_to_deal(self.play)

    # The player's own games

    def switch_to(self, rules: Rules) -> None:
        """Take up another rule set where it was left. That is never a loss."""
        self._choose(self._own.current(rules))

    def resume(self, rules: Rules, id: str) -> None:
        """Take up another game in progress. The one that was on the table stays in progress."""
        if self.play is None or self.play.attempt.id != id:
            self._choose(self._own.saved(rules, id) or self._own.current(rules))

    def new_game(self, kind: DealKind | None = None, *, from_now_on: bool = False) -> None:
        """`from_now_on` makes the kind a setting, once the new game has begun."""
        session = self.session
        if self.puzzle:
            from game.ui.learn.next_puzzle import puzzle_after

            following = puzzle_after(self.record, self.puzzle)
            self.seat(following or self._own.current(session.rules))
        elif isinstance(session, Study):
            self.restart()
        else:
            setting = kind if from_now_on else None
            deal, kind = self._own.random_deal(session.rules, kind)
            self._change_deal(Question(worded("question.new_game"), deal, kind, setting=setting))

    def restart(self) -> None:
        session = self.session
        if isinstance(session, Play):
            deal, kind, as_today = session.deal, session.attempt.kind, session.follows_today
            self._change_deal(
                Question(worded("question.restart"), deal, kind, as_today, is_restart=True)
            )
        elif isinstance(session, SecondTry):
            self.seat(session.again())
        elif isinstance(session, Study):
            session.reset()
        else:
            session.go_to(0)

    def todays_deal(self) -> None:
        self.ask_for(self._own.todays_deal, as_today=True)

    def ask_for(self, deal: int, *, as_today: bool = False) -> None:
        """Go to a deal. A game in progress is kept, to be taken up later."""
        rules = self.session.rules
        if self.play and self.play.deal == deal and self.play.attempt.in_progress:
            self.session.say(worded("play.same_deal", deal=deal))
            return
        left = self.play or self._own.current(rules)
        if not left.attempt.in_progress:
            left.leave()
        begun = self._own.in_progress(rules, deal)
        self._choose(begun or self._own.begin(rules, deal, as_today=as_today))
        self._point_out(left.attempt if left.attempt.in_progress else None)

    def _change_deal(self, question: Question) -> None:
        if self.play is None:
            self._choose(self._own.current(self.session.rules))
        self.session.deselect()
        self.question = question
        if not (self.play and self.play.attempt.in_progress):
            self.answer(leave=True)

    def answer(self, *, leave: bool) -> None:
        question, self.question = self.question, None
        if not (question and leave and self.play):
            return
        rules, deal, gives_up = self.play.rules, question.deal, self.play.attempt.in_progress
        if question.setting:
            self.record.settings.choose("deals", question.setting)
        self.play.leave()
        # Another tab may have begun the deal. But a game is given up only for a fresh start.
        begun = None if gives_up else self._own.in_progress(rules, deal)
        self._choose(
            begun or self._own.begin(rules, deal, question.kind, as_today=question.as_today)
        )

    def catch_up(self) -> bool:
        """Follow another board, an import, or the turn of the day. True if the table changed."""
        play = self.play
        newer = self._own.newer(play) if play else None
        if not (play and newer):
            return False
        is_same_game = newer.attempt.id == play.attempt.id and newer.attempt.in_progress
        question = self.question if is_same_game else None
        self.seat(newer)
        self.question = question
        return True

    def take_up_imports(self, games: list[Attempt]) -> None:
        """An imported game takes the place of an untouched deal, unless a page chose that deal."""
        self._own.clear_untouched_tables({game.rules.id for game in games})
        play = self.play
        if play and play.attempt.is_untouched and self._own.keeps_place:
            for game in [game for game in games if game.rules is play.rules][:1]:
                self.resume(game.rules, game.id)

    # Puzzles and the guided game

    def open_puzzle(self, rules: Rules, which: str) -> None:
        from game.ui.learn.next_puzzle import puzzle_for

        self.seat(puzzle_for(self.record, rules, which))

    def start_lesson(self, rules: Rules) -> None:
        from game.ui.learn.lesson import Lesson  # It brings the solver.

        if rules.id not in PLANS:
            raise InputError(worded("lesson.none", game=rules.title))
        lesson_offer.withdraw(self.record, [rules.id])
        self.seat(Lesson(rules))

    def leave_lesson(self) -> None:
        """For the player's own game of that rule set. After a win, a new one is an easy deal."""
        lesson = self.session
        self.switch_to(lesson.rules)
        if lesson.status == "won" and self.play and not self._is_worth_keeping(self.play):
            self.new_game("easy")

    def _is_worth_keeping(self, play: Play) -> bool:
        is_chosen = self.has_linked_deal or play.follows_today or not self._own.keeps_place
        return play.attempt.in_progress or (play.attempt.is_untouched and is_chosen)

    # Looking back

    def watch_replay(self, deal: int, moves: str) -> None:
        rules = self.session.rules
        by_hint = who_played(self.record, rules, deal, moves).hint
        self.seat(Replay.from_text(rules, deal, moves, by_hint=by_hint))
        self.review = None

    def go_back(self) -> None:
        """To whatever this session came from, or else to the player's own game."""
        if isinstance(self.session, Why):
            self.seat(self.session.asker)
        elif self.review and self.session is not self.review:
            self.seat(self.review)
        else:
            self.go_home()

    def go_home(self) -> None:
        """To the player's own game."""
        rules = self.record.places.last_rules() if self.is_full_board else self.session.rules
        self.seat(self._own.current(self._home or rules))

    def go_forward(self) -> None:
        """To what was on the table before the player's own game came back."""
        if self._left_behind:
            session, review = self._left_behind
            self.seat(session)
            self.review = review

    # Seating

    def _choose(self, play: Play) -> None:
        """Seat a game that the player asked for, which makes it the place to come back to."""
        self.seat(play)
        self._own.keep_place(play)

    def seat(self, session: Session) -> None:
        if self._last_play and self._last_play is not session:
            self._last_play.put_aside()
        if session.deal:
            session.report_help_to(partial(self.record.helped[session.rules.id].note, session.deal))
        session.take_events()  # What happened while it was off the table is no news.
        self.session, self.question, self._opened = session, None, Opened(by_page=False)
        self._variants[session.rules.family] = session.rules
        self._stranded, self.notice = None, ""
        if isinstance(session, ReviewReplay):
            self.review = session
        if isinstance(session, Play):
            self._last_play, self._home, self.review = session, session.rules, None
            self._own.put_on_table(session)
            session.set_in_view(self._in_view)
        else:
            self._left_behind = session, self.review
