"""Lays out the wheel: the one package `upcard`, with the engine and the site's kit inside it.

A card player may well have a game.py of their own, so no package `game` is installed. And whoever
installs a wheel needs no Node.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

KIT = "build/wheel-kit"
PACKAGE = "build/wheel-package"
_BUILD_KIT = "import pathlib, sys, tools.site.build as it; it.build_kit(pathlib.Path(sys.argv[1]))"
# tests/test_structure.py holds every import of the engine to this form.
_IMPORT = re.compile(r"^( *from )game\.", re.MULTILINE)
_LEFT_OUT = shutil.ignore_patterns("__pycache__", "browser", "main.py", "top_level")


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools.dev import check_node, set_up_node

        check_node()
        set_up_node()
        root = Path(self.root)
        command = [sys.executable, "-c", _BUILD_KIT, str(root / KIT)]
        subprocess.run(command, cwd=root, check=True)
        _lay_out_package(root / "game", root / PACKAGE)
        build_data["force_include"][str(root / PACKAGE)] = "upcard"
        build_data["force_include"][str(root / KIT)] = "upcard/_engine/kit"
        # pyproject.toml cannot name this file, for it is read before the kit is built.
        self.metadata.core.license_files.append(f"{KIT}/licences.txt")


def _lay_out_package(game: Path, package: Path) -> None:
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(game / "library/top_level/upcard", package, ignore=_LEFT_OUT)
    shutil.copytree(game, package / "_engine", ignore=_LEFT_OUT)
    for path in package.rglob("*.py"):
        path.write_text(_IMPORT.sub(r"\1upcard._engine.", path.read_text("utf-8")), "utf-8")
