"""Everything that is kept about a player."""

from datetime import date
from functools import partial
from typing import Any

from game.deals import deal_of_day
from game.puzzles import GAMES, puzzle_game
from game.records.games.attempt import Attempt
from game.records.games.help import AidsUsed, HelpedDeals
from game.records.games.places import Places
from game.records.games.saves import Saves, has_no_fewer_steps
from game.records.games.untouched import UntouchedDeals
from game.records.practice.mistakes import Mistake, Mistakes
from game.records.practice.puzzle_progress import PuzzleProgress
from game.records.settings import Settings
from game.records.statistics.accuracies import Accuracies
from game.records.statistics.bests import Bests, Pars
from game.records.statistics.daily import Day, deals_of_month, played_days
from game.records.statistics.ledger import Ledger
from game.records.statistics.results import DealKind
from game.records.statistics.runs import Runs
from game.records.statistics.slips import Slips
from game.records.store.by_game import ByGame
from game.records.store.journal import Journal
from game.records.store.storage import PREFIX, Storage
from game.records.system import System
from game.rules import RULE_SETS, Rules, is_offered, known_rules
from game.work import Later, Work, completed


class Record:
    def __init__(self, storage: Storage, system: System, later: Later = completed) -> None:
        """`later` is given the work that is too long to do between two frames."""
        self.storage = storage
        self.system = system
        self.saves = Saves(storage, system)
        self.untouched = UntouchedDeals(storage)
        self.places = Places(storage)
        shared = storage, system, later
        self.ledgers = ByGame(lambda game: Ledger(*shared, game))
        self.uncounted = ByGame(lambda game: Ledger(*shared, game, "uncounted"))
        """Endings that the statistics leave out: Hint's, and giving up a game that was counted.

        They tell other tabs and devices that the game is over, and the calendar that it was played.
        """
        self.accuracies = ByGame(lambda game: Accuracies(*shared, game))
        self.slips = ByGame(lambda game: Slips(*shared, game))
        self.aids = ByGame(lambda game: AidsUsed(*shared, game))
        self.helped = ByGame(lambda game: HelpedDeals(*shared, game))
        self.mistakes = ByGame(lambda game: Mistakes(*shared, game))
        self.puzzles = {game: PuzzleProgress(*shared, game) for game in GAMES}
        self.bests = ByGame(lambda game: Bests(storage, f"best:{game}"))
        self.pars = ByGame(lambda game: Pars(storage, f"par:{game}"))
        self.runs = ByGame(lambda game: Runs(storage, f"run:{game}"))
        self.settings = Settings(storage, system)

    def progress(self, game: str) -> dict[str, Journal[Any]]:
        """What is kept beside a rule set's results, by the names that it has in an export."""
        puzzles = {"puzzles": self.puzzles[game]} if game in self.puzzles else {}
        kept: dict[str, Journal[Any]]
        kept = {"accuracies": self.accuracies[game], "mistakes": self.mistakes[game], **puzzles}
        return kept | {
            "slips": self.slips[game],
            "aids": self.aids[game],
            "helped": self.helped[game],
        }

    def rule_sets(self) -> list[Rules]:
        """Those on offer, and any other under which something has been stored."""
        found = dict(RULE_SETS)
        games = {name.split(":")[1] for name in self.storage.names("") if ":" in name}
        for rules in filter(None, map(known_rules, sorted(games - found.keys()))):
            found[rules.id] = rules
        return list(found.values())

    def playable_rule_sets(self) -> list[Rules]:
        return list(filter(is_offered, self.rule_sets()))

    def relatives_of(self, rules: Rules) -> list[Rules]:
        return [each for each in self.playable_rule_sets() if each.family == rules.family]

    def due_mistakes(self, rules: Rules) -> list[tuple[Rules, Mistake]]:
        """Of the whole family, which shares its puzzles."""
        relatives = self.relatives_of(rules)
        return [(each, mistake) for each in relatives for mistake in self.mistakes[each.id].due()]

    def new_attempt(self, rules: Rules, deal: int, kind: DealKind = "any") -> Attempt:
        attempt = Attempt(self.system, rules, deal, kind)
        self.untouched.recall(attempt)
        self._pool_help(attempt)
        if kind != "any":
            self.untouched.note(attempt)
        elif attempt.kind == "any":
            attempt.kind = self._earlier_kind(rules, deal)
        return attempt

    def add_result(self, attempt: Attempt) -> None:
        self._pool_help(attempt)
        result, game = attempt.result(self.system.now()), attempt.rules.id
        is_counted = attempt.counts and self.ledgers[game].add(result)
        if is_counted and result.hints:
            self.aids[game].keep(attempt.aids())
        if is_counted and attempt.has_hint_played:
            self.accuracies[game].note_graded(result.id)  # An earlier ending may be waiting.
        elif is_counted:
            self.accuracies[game].note_ungraded(result.id)
        elif attempt.in_progress or not attempt.counts:
            self.uncounted[game].add(result)

    def _pool_help(self, attempt: Attempt) -> None:
        """An attempt and its deal each learn of the help that the other has had."""
        helped = self.helped[attempt.rules.id]
        if attempt.hints:
            helped.note(attempt.deal, "hint")
        if attempt.peeks:
            helped.note(attempt.deal, "peek")
        _, hinted, peeked = helped.of(attempt.deal)
        attempt.hinted_before |= hinted and not (attempt.hints or attempt.coached)
        attempt.peeks = max(attempt.peeks, int(peeked))

    def has_ending(self, rules: Rules, id: str) -> bool:
        """Whether an attempt's ending is recorded, counted or not."""
        return bool(self.ledgers[rules.id].find(id) or self.uncounted[rules.id].find(id))

    def days(self, rules: Rules, month: date) -> dict[date, Day]:
        """Those that were played, of the month in which this date lies."""
        return self._days(rules, deals_of_month(month))

    def day(self, rules: Rules, day: date) -> Day:
        deal = deal_of_day(day)
        return self._days(rules, range(deal, deal + 1)).get(day, Day())

    def _days(self, rules: Rules, deals: range) -> dict[date, Day]:
        return played_days(
            self.ledgers[rules.id].of_deals(deals),
            self.uncounted[rules.id].of_deals(deals),
            self.saves.beginnings(rules, deals),
        )

    def counting_run(self, rules: Rules) -> Work[int]:
        """How many days in a row, up to now, were played on the day."""
        return self.runs[rules.id].counting(self.system.today(), partial(self.days, rules))

    def has_solved_puzzle(self, rules: Rules, day: date) -> bool:
        """The puzzle of that day, which the rule sets of a family share."""
        return day in self.puzzles[puzzle_game(rules)].days

    def _earlier_kind(self, rules: Rules, deal: int) -> DealKind:
        """A deal that the player was once given as easy or winnable stays that."""
        ledger = self.ledgers[rules.id]
        figures = ledger.figures()
        has_picked = figures.played_any < figures.played
        results = ledger.of_deals(range(deal, deal + 1)) if has_picked else []
        return next((result.kind for result in results if result.kind != "any"), "any")

    def note_change(self, key: str) -> None:
        """Another tab wrote or removed this key."""
        self.storage.note_change(key, has_no_fewer_steps)
        if key == PREFIX + "settings":
            self.settings.reload()

    def reset(self) -> None:
        """Forget every result, and all progress. Games in progress and settings stay."""
        for rules in self.rule_sets():
            game = rules.id
            self.ledgers[game].clear()
            self.uncounted[game].clear()
            self.runs[game].clear()
            for journal in self.progress(game).values():
                journal.clear()
            self.saves.remove_finished(rules)
