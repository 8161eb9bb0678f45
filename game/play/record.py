"""Everything that is kept about a player."""

from game.play.attempt import Attempt
from game.play.bests import Bests
from game.play.ledger import Ledger
from game.play.results import DEAL_KINDS
from game.play.saves import Saves
from game.play.settings import Settings
from game.play.storage import Storage
from game.play.world import World
from game.rules import RULE_SETS, Rules


class Record:
    def __init__(self, storage: Storage, world: World) -> None:
        self.storage = storage
        self.world = world
        self.saves = Saves(storage, world)
        self.ledgers = {game: Ledger(storage, world, game) for game in RULE_SETS}
        self.bests = {game: Bests(storage, game) for game in RULE_SETS}
        self.settings = Settings(storage, world)

    def last_played(self) -> Rules:
        game = (self.storage.read("last") or {}).get("game")
        return RULE_SETS.get(str(game), RULE_SETS["aces-up"])

    def set_last_played(self, rules: Rules) -> None:
        self.storage.try_write("last", {"game": rules.id})

    def note_pick(self, attempt: Attempt) -> None:
        """So that a deal is still known to be easy, or peeked at, after a reload or a restart."""
        entry = {"deal": attempt.deal, "kind": attempt.kind, "peeked": attempt.peeks > 0}
        self.storage.write(f"picked:{attempt.rules.id}", entry)

    def recall_pick(self, attempt: Attempt) -> None:
        picked = self.storage.read(f"picked:{attempt.rules.id}") or {}
        if picked.get("deal") == attempt.deal and picked.get("kind") in DEAL_KINDS:
            attempt.kind, attempt.peeks = picked["kind"], int(picked.get("peeked") is True)

    def reset(self) -> None:
        """Forget every result. Games in progress and settings stay."""
        for game, ledger in self.ledgers.items():
            ledger.clear()
            self.saves.remove_finished(RULE_SETS[game])
