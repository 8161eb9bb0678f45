"""The kit: all of a site that needs Node to make, and is the same for every owner.

assets/ has the scripts, styles and data, with blanks for what an owner chooses. packed/ has the
largest of them gzipped for the single file, and sources/ the templates.
"""

from pathlib import Path

from game.errors import InputError


def installed_kit() -> Path:
    package = Path(__file__).parents[1]
    for kit in (package / "kit", package.parent / "build/kit"):
        if (kit / "licences.txt").is_file():
            return kit
    raise InputError("The site is not built yet. Run: python3 tools/dev.py build")
