"""Measure a row of the published odds, or bring the README and the docs in step with them."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from game.publishing.worth import read_tables
from tools.odds.manual import PAGES, update_pages
from tools.odds.measuring import MEASURES
from tools.odds.store import PUBLISHED, ROOT, store_row

RUNS = ROOT / "build/odds"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.odds", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("write", help="write the stored figures into the README and the docs")
    measure = commands.add_parser("measure", help="measure a row, store it, and then write")
    measure.add_argument("table", choices=MEASURES)
    measure.add_argument("row", help="a rule set's id")
    measure.add_argument("--deals", type=int, metavar="N", help="by default, as many as before")
    measure.add_argument("--into", type=Path, metavar="DIR", help="a trial: write only here")
    options = parser.parse_args(arguments)
    if options.command == "measure":
        before = read_tables(PUBLISHED).get(options.table, {}).get(options.row, {})
        deals = before.get("deals") if options.deals is None else options.deals
        if deals is None or deals < 1:
            measure.error("give --deals, with a number from 1")
        row = MEASURES[options.table](options.row, deals, options.into or RUNS)
        store_row(options.into or PUBLISHED, options.table, options.row, row)
        print(f"{options.row}: {row}")
        if options.into:
            return
    try:
        update_pages(PAGES, read_tables(PUBLISHED))
    except ValueError as error:
        raise SystemExit(error) from None


if __name__ == "__main__":
    main()
