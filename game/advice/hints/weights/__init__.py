"""The trained networks, one file for each. tools/train_hints.py writes them."""

from game.advice.engines import weights_rows
from game.advice.search.network import UNITS, Network

_networks: dict[str, Network] = {}


def provide_weights(name: str, data: bytes) -> None:
    """Hand over the contents of a file, where it cannot be read from this folder."""
    if len(data) != (size := (weights_rows(name) + 1) * UNITS):
        raise ValueError(f"The weights for {name} have {len(data):,} bytes instead of {size:,}.")
    _networks[name] = Network(bytes(data))


def path_of(name: str) -> str:
    return f"{__path__[0]}/{name}.bin"


def network_named(name: str) -> Network:
    if name not in _networks:
        with open(path_of(name), "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            provide_weights(name, file.read())
    return _networks[name]
