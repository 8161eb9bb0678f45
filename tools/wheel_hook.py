"""Puts the built site into the wheel, so that whoever installs a wheel needs no Node."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SITE = "build/wheel-site"


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools.dev import check_node, set_up_node

        check_node()
        set_up_node()
        root = Path(self.root)
        command = [sys.executable, "-m", "tools.site", f"--out={SITE}"]
        subprocess.run(command, cwd=root, check=True)
        build_data["force_include"][str(root / SITE)] = "game/site"
        # pyproject.toml cannot name this file, for it is read before the site is built.
        self.metadata.core.license_files.append(f"{SITE}/licences.txt")
