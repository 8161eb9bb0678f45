"""Finding the player's own games: the one that was left on each table, saved ones, new ones."""

from game.advice.deal_lists import listed_deals, pick_deal
from game.deals import deal_of_day
from game.messages import worded
from game.records.games.attempt import Attempt
from game.records.games.places import Place
from game.records.record import Record
from game.records.statistics.results import DEAL_KINDS, DealKind
from game.records.store.checks import one_of
from game.rules import Rules, find_rules
from game.rules.rule_text import opening_tip
from game.ui.play.own_game import Play


def kinds_on_offer(rules: Rules) -> list[DealKind]:
    """Winnable and easy deals are listed ahead, and a rule set may have no such lists."""
    return [kind for kind in DEAL_KINDS if kind == "any" or listed_deals(rules, kind)]


class OwnGames:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._on_tables: dict[str, Play] = {}
        self.keeps_place = False

    @property
    def todays_deal(self) -> int:
        return deal_of_day(self._record.system.today())

    def set_keeps_place(self, keeps_place: bool) -> None:
        """Whether what is played on this board is where the player's next visit resumes."""
        self.keeps_place = keeps_place

    def put_on_table(self, play: Play) -> None:
        self._on_tables[play.rules.id] = play

    def keep_place(self, play: Play) -> None:
        if self.keeps_place:
            id = None if play.attempt.is_untouched else play.attempt.id
            self._record.places.keep(play.rules, Place(play.deal, id, play.follows_today))

    def current(self, rules: Rules) -> Play:
        """The game where the player left this rule set, or else a new one."""
        if play := self._on_tables.get(rules.id):
            return self.newer(play) or play
        place = self._record.places.of(rules)
        if place and place.id is None:
            deal = self.todays_deal if place.today else place.deal
            return self.in_progress(rules, deal) or self.begin(rules, deal, as_today=place.today)
        return self._saved_at(rules, place) or self.begin(rules, *self.random_deal(rules))

    def in_progress_on_table(self, rules: Rules) -> Play | None:
        place = self._record.places.of(rules)
        play = None if place and place.id is None else self._saved_at(rules, place)
        return play if play and play.attempt.in_progress else None

    def game_beside_place(self, rules: Rules) -> Attempt | None:
        """A game in progress other than the one that was left on the table."""
        place, games = self._record.places.of(rules), self._record.saves.in_progress(rules)
        return next((game for game in games if not (place and place.id == game.id)), None)

    def _saved_at(self, rules: Rules, place: Place | None) -> Play | None:
        """Without a place, or if its game has gone, the one that was played last."""
        play = self.saved(rules, place.id) if place and place.id else None
        return play or self._resumed(next(self._record.saves.of(rules), None))

    def newer(self, play: Play) -> Play | None:
        """What takes a game's place, if another board, an import or midnight has overtaken it."""
        rules = play.rules
        if play.follows_today and play.deal != self.todays_deal:
            today = self.todays_deal
            return self.saved_deal(rules, today) or self.begin(rules, today, as_today=True)
        if play.has_ended_elsewhere():
            self._on_tables.pop(rules.id, None)
            other = self.current(rules)
            other.say(worded("play.ended_elsewhere"))
            return other
        return self._resumed(play.newer_attempt())

    def saved(self, rules: Rules, id: str) -> Play | None:
        return self._resumed(self._record.saves.find(rules, id))

    def saved_deal(self, rules: Rules, deal: int) -> Play | None:
        """Its game in progress, or else its finished one."""
        return self._resumed(next(self._record.saves.of(rules, deal), None))

    def in_progress(self, rules: Rules, deal: int) -> Play | None:
        return self._resumed(next(self._record.saves.in_progress(rules, deal), None))

    def begin(
        self, rules: Rules, deal: int, kind: DealKind = "any", *, as_today: bool = False
    ) -> Play:
        record = self._record
        attempt = record.new_attempt(rules, deal, kind)
        play = Play(record, attempt, self.keep_place, as_today=as_today)
        if not record.ledgers[rules.id].figures().played:
            play.say(opening_tip(rules))
        return play

    def random_deal(self, rules: Rules, kind: DealKind | None = None) -> tuple[int, DealKind]:
        """Of this kind, or else the one in the settings, if the rule set has a list of those."""
        chance = self._record.system.random_deal()
        kind = kind or one_of(self._record.settings["deals"], "deals", DEAL_KINDS)
        if kind == "any" or not listed_deals(rules, kind):
            return chance, "any"
        return pick_deal(rules, kind, chance), kind

    def clear_untouched_tables(self, games: set[str]) -> None:
        """So that these rule sets resume a game in progress, in place of an untouched deal."""
        for game in games:
            play, place = self._on_tables.get(game), self._record.places.of(find_rules(game))
            if play and play.attempt.is_untouched:
                del self._on_tables[game]
            if place and place.id is None:
                self._record.places.forget(find_rules(game))

    def _resumed(self, attempt: Attempt | None) -> Play | None:
        return Play(self._record, attempt, self.keep_place) if attempt else None
