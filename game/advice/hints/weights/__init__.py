"""The trained networks, one file for each rule set. tools/train_hints.py writes them."""

from game.advice.hints.models import aces_up_features, acme_features, canfield_features
from game.advice.hints.network import UNITS, Network
from game.rules import Rules

_ROWS = {
    "aces-up": aces_up_features.ROWS,
    "aces-up-aces-only": aces_up_features.ROWS,
    "acme": acme_features.ROWS,
    "acme-classic": acme_features.ROWS,
    "coyote": acme_features.ROWS,
    "canfield": canfield_features.ROWS,
}
_networks: dict[str, Network] = {}


def provide_weights(name: str, data: bytes) -> None:
    """Hand over the contents of a file, where it cannot be read from this folder."""
    if name not in _ROWS:
        raise ValueError(f"There are no weights named {name!r}.")
    if len(data) != (size := _ROWS[name] * UNITS):
        raise ValueError(f"The weights for {name} have {len(data):,} bytes instead of {size:,}.")
    _networks[name] = Network(bytes(data))


def path_of(name: str) -> str:
    return f"{__path__[0]}/{name}.bin"


def network_for(rules: Rules) -> Network:
    if rules.id not in _networks:
        with open(path_of(rules.id), "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            provide_weights(rules.id, file.read())
    return _networks[rules.id]
