"""Somebody's own Python file, with a game or a player. It is run with their rights."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, Self
from zlib import crc32

from game.errors import InputError, described


class OwnFile(NamedTuple):
    """Read once, so that an edit during a run changes nothing. Each process runs it for itself."""

    path: Path
    source: bytes

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            source = path.read_bytes()
        except OSError as error:
            raise InputError(f"{path} cannot be read: {error.strerror}.") from None
        if b"\0" in source:
            raise InputError(f"{path} is not text that Python can read. Save it as UTF-8.")
        return cls(path.absolute(), source)

    def names(self, failure: Callable[[str], InputError] = InputError) -> dict[str, Any]:
        try:
            return vars(_run(self))
        except (Exception, SystemExit) as error:
            raise failure(f"{self.path.name} cannot be run: {described(error)}") from error


@cache
def _run(file: OwnFile) -> ModuleType:
    name = f"upcard_file_{crc32(file.source)}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file.path)
    sys.path.append(str(file.path.parent))  # It may import the files beside it.
    with redirect_stdout(sys.stderr):  # What it prints must not get among a command's rows.
        exec(compile(file.source, file.path, "exec"), vars(module))
    return module
