"""Everything that is kept about a player."""

from game.play.ledger import Ledger
from game.play.saves import Saves
from game.play.storage import Storage
from game.play.world import World
from game.rules import RULE_SETS, Rules


class Record:
    def __init__(self, storage: Storage, world: World) -> None:
        self.storage = storage
        self.world = world
        self.saves = Saves(storage, world)
        self.ledgers = {game: Ledger(storage, world, game) for game in RULE_SETS}

    def last_played(self) -> Rules:
        game = (self.storage.read("last") or {}).get("game")
        return RULE_SETS.get(str(game), RULE_SETS["aces-up"])

    def set_last_played(self, rules: Rules) -> None:
        self.storage.try_write("last", {"game": rules.id})

    def reset(self) -> None:
        """Forget every result. Games in progress stay."""
        for game, ledger in self.ledgers.items():
            ledger.clear()
            self.saves.remove_finished(RULE_SETS[game])
