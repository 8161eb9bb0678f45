"""Talks to bundle.mjs, which writes the kit's assets."""

import json
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


class BuildError(Exception):
    """A fault in the sources. The message says which, and where."""


class Bundler:
    """One Node process. Its first bundle takes seconds, and later ones reuse most of that work."""

    def __init__(self, *, draft: bool = False) -> None:
        """A draft is for debugging: it keeps Python's source and asserts, and is not minified."""
        command = [shutil.which("node") or "node", "tools/site/bundle.mjs"]
        self._node = subprocess.Popen(
            [*command, "--draft"] if draft else command,
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def bundle(self, options: dict[str, Any]) -> None:
        assert self._node.stdin
        assert self._node.stdout
        with suppress(OSError):  # If Node has stopped, there will be no answer.
            self._node.stdin.write(f"{json.dumps(options)}\n".encode())
            self._node.stdin.flush()
        if not (line := self._node.stdout.readline()):
            raise BuildError("tools/site/bundle.mjs has stopped. The terminal shows why.")
        answer = json.loads(line)
        if "error" in answer:
            raise BuildError(answer["error"])

    def close(self) -> None:
        self._node.communicate()
