"""A copy of the tree under `serve --watch`, for tests and benchmarks to edit."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ("game", "static", "tools")
FILES = ("index.html", "pyscript.toml", "package.json", "package-lock.json", "LICENSE")


class ScratchTree:
    def __init__(self, root: Path, url: str) -> None:
        self.root = root
        self.url = url
        self._originals: dict[Path, bytes] = {}

    def write(self, name: str, text: str) -> None:
        path = self.root / name
        self._originals.setdefault(path, path.read_bytes())
        path.write_text(text, "utf-8")

    def read(self, name: str) -> str:
        return (self.root / name).read_text("utf-8")

    def append(self, name: str, text: str) -> None:
        self.write(name, f"{self.read(name)}{text}\n")

    def undo_edits(self) -> None:
        while self._originals:
            path, content = self._originals.popitem()
            path.write_bytes(content)


@contextmanager
def watched_copy(port: int = 0) -> Iterator[ScratchTree]:
    # Beside node_modules, so that its files can be hard links. Windows restricts symbolic ones.
    (ROOT / "build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir=ROOT / "build", ignore_cleanup_errors=True) as folder:
        root = Path(folder)
        for name in FOLDERS:
            shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in FILES:
            shutil.copy(ROOT / name, root)
        shutil.copytree(
            ROOT / "node_modules",
            root / "node_modules",
            copy_function=os.link,
            ignore=shutil.ignore_patterns(".bin"),
        )
        command = [sys.executable, "-m", "tools.site", "--usual", "--watch", f"--port={port}"]
        with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout and re.search(r"http://\S+", server.stdout.readline())
                if not address:
                    raise RuntimeError("serve --watch did not start")
                yield ScratchTree(root, address[0])
            finally:
                server.terminate()
