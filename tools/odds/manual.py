"""Writes the stored counts into the marked parts of the README and the docs.

    <!-- odds honest acme won -->12.3%<!-- /odds -->    one count, as a share of its row's deals
    <!-- odds honest --> ... <!-- /odds -->             a whole table

A share's mark must not begin a line, for Markdown would end the paragraph there.
"""

import re
from collections.abc import Callable
from pathlib import Path

from game.library.intervals import wilson_interval
from game.publishing.worth import Row, Table
from tools.odds.store import NO_LONE_MOVES, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_OPENING = "<!-- odds "
_PART = re.compile(rf"{_OPENING}(?P<figure>[^>]+) -->(?:(?!<!--).)*<!-- /odds -->", re.S)
_MOST_DEALS_FOR_ONE_DECIMAL = 10_000


def update_pages(pages: list[Path], tables: dict[str, Table]) -> None:
    for page in pages:
        text = page.read_text("utf-8")
        if (fresh := filled_in(text, tables)) != text:
            page.write_bytes(fresh.encode())


def filled_in(text: str, tables: dict[str, Table]) -> str:
    def fill(part: re.Match[str]) -> str:
        return f"{_OPENING}{part['figure']} -->{_figure(part['figure'], tables)}<!-- /odds -->"

    fresh, parts = _PART.subn(fill, text)
    if parts != text.count(_OPENING):
        raise ValueError("A mark for the odds has no <!-- /odds --> after it.")
    return fresh


def _figure(figure: str, tables: dict[str, Table]) -> str:
    match figure.split():
        case [table] if table in _COLUMNS:
            return _markdown_table(tables[table], _COLUMNS[table])
        case [table, name, count] if count in tables.get(table, {}).get(name, {}):
            row = tables[table][name]
            return f"{row[count] / row['deals']:.1%}"
    raise ValueError(f"The odds have no figure “{figure}”.")


def _markdown_table(table: Table, columns: Callable[[Row], list[tuple[str, str]]]) -> str:
    rows = [
        [("Rule set", _label(name)), ("Deals", f"1–{row['deals']:,}"), *columns(row)]
        for name, row in table.items()
    ]
    headings = [heading for heading, _ in rows[0]]
    lines = [headings, ["---", *["--:"] * (len(headings) - 1)]]
    lines += [[cell for _, cell in row] for row in rows]
    return "\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


def _label(name: str) -> str:
    game = name.removesuffix(NO_LONE_MOVES)
    return f"`{game}`" if game == name else f"`{game}`, no lone moves"


def _honest_columns(row: Row) -> list[tuple[str, str]]:
    return [
        *_with_interval("Hint wins", row["won"], row["deals"]),
        *_with_interval("Greedy wins", row["greedy_won"], row["deals"]),
    ]


def _winnable_columns(row: Row) -> list[tuple[str, str]]:
    return [
        *_with_interval("Winnable", row["winnable"], row["deals"]),
        ("Undecided", _with_share(row["unknown"], row["deals"])),
    ]


_COLUMNS = {"honest": _honest_columns, "winnable": _winnable_columns}


def _with_interval(heading: str, count: int, deals: int) -> list[tuple[str, str]]:
    low, high = (_percentage(end, deals) for end in wilson_interval(count, deals))
    return [(heading, _with_share(count, deals)), ("95% interval", f"{low}–{high}%")]


def _with_share(count: int, deals: int) -> str:
    return f"{count:,} ({_percentage(count / deals, deals)}%)" if count else "0"


def _percentage(share: float, deals: int) -> str:
    decimals = 1 if deals <= _MOST_DEALS_FOR_ONE_DECIMAL else 2
    return f"{share:.{decimals}%}".removesuffix("%")
