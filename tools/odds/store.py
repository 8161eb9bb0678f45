"""The stored counts: a JSON file for each table, with a row for each rule set."""

import json
from pathlib import Path

from game.publishing.worth import Row, read_tables

ROOT = Path(__file__).resolve().parents[2]
PUBLISHED = ROOT / "static/pages/odds"
NO_LONE_MOVES = "-without-lone-moves"
"""After a rule set's id, this names a row for which the solver made no lone move."""


def store_row(folder: Path, table: str, name: str, row: Row) -> None:
    rows = read_tables(folder).get(table, {}) | {name: row}
    # A line for each row, spaced as Biome wants it.
    lines = [f'  "{each}": {{ {json.dumps(counts)[1:-1]} }}' for each, counts in rows.items()]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{table}.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
