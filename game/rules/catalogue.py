"""Every rule set, described once. The board, the pages and the command line all read this."""

from game.rules.aces_up import AcesUp
from game.rules.acme import Acme
from game.rules.base import Listing, Rules
from game.rules.specs import AcesUpSpec, AcmeSpec

_ACME = AcmeSpec(
    aces_start=True, in_suit=True, runs_move=False, refills=False, take_back=True, turn=1, passes=2
)
_CANFIELD = AcmeSpec(
    aces_start=False,
    in_suit=False,
    runs_move=True,
    refills=True,
    take_back=False,
    turn=3,
    passes=None,
)

# The first is what a newcomer is dealt. Each family's main game has the family's name as its id.
CATALOGUE: tuple[Rules, ...] = (
    AcesUp(
        Listing("aces-up", "Aces Up", "Any top card may move to a gap"),
        AcesUpSpec(only_aces_move=False),
    ),
    AcesUp(
        Listing("aces-up-aces-only", "Aces Only", "Only Aces may move to a gap"),
        AcesUpSpec(only_aces_move=True),
    ),
    Acme(Listing("acme", "Acme", "Build in suit, and fill gaps as you choose"), _ACME),
    Acme(
        Listing(
            "acme-classic", "Classic Acme", "Gaps refill from the reserve", short_name="Classic"
        ),
        _ACME._replace(refills=True, take_back=False),
    ),
    Acme(
        Listing("coyote", "Coyote", "Gaps refill, and runs move together", has_own_article=True),
        _ACME._replace(refills=True, runs_move=True),
    ),
    Acme(
        Listing(
            "canfield",
            "Canfield",
            "Alternating colours, three cards at a time",
            has_own_article=True,
        ),
        _CANFIELD,
    ),
)
