"""The trained networks, one file for each rule set. tools/train.py writes them."""

from contextlib import suppress

from game.advice.engines import TRAINED, weights_size
from game.advice.general.value import Value
from game.advice.search.network import Network
from game.rules import Rules

_networks: dict[str, Network] = {}
_values: dict[str, Value | None] = {}


def provide_weights(name: str, data: bytes) -> None:
    """Hand over the contents of a file, where it cannot be read from this folder."""
    if len(data) != (size := weights_size(name)):
        raise ValueError(f"The weights for {name} have {len(data):,} bytes instead of {size:,}.")
    if name in TRAINED:
        _networks[name] = Network(bytes(data))
    else:
        _values[name] = Value(bytes(data))


def path_of(name: str) -> str:
    return f"{__path__[0]}/{name}.bin"


def network_named(name: str) -> Network:
    """A fast engine's."""
    if name not in _networks:
        _read(name)
    return _networks[name]


def value_named(name: str) -> Value | None:
    """The general player's, if the game has been trained."""
    if name not in _values:
        _values[name] = None
        with suppress(FileNotFoundError, NotADirectoryError):  # In the page, this is an archive.
            _read(name)
    return _values[name]


def are_chances_measured(rules: Rules) -> bool:
    """Only weights that were trained on these very rules have been tried against real results."""
    return rules.is_named and (rules.id in TRAINED or value_named(rules.id) is not None)


def _read(name: str) -> None:
    with open(path_of(name), "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
        provide_weights(name, file.read())
