"""Packs the browser's Python as bytecode. It runs inside Pyodide, so that the versions match.

Starting from source costs seconds, and most of the standard library is never used. What is kept
is derived: every module that Pyodide loads as it starts, and every module that our code or
PyScript's can import, through any chain of import statements, in functions too.
"""

import ast
import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.machinery import FrozenImporter

# Chains are not followed into these. Our own code may not import them, which `pack` checks.
LEFT_OUT = {
    "a terminal, a debugger or a test run": (
        "_pyrepl argparse bdb cmd doctest getopt getpass gettext optparse pdb profile pydoc "
        "rlcompleter test tracemalloc unittest webbrowser"
    ),
    "a network or another process": (
        "concurrent.futures.interpreter concurrent.futures.process concurrent.interpreters "
        "email ftplib http multiprocessing ssl urllib.request"
    ),
    "installing packages": "importlib.metadata importlib.resources micropip tarfile",
    "a format that we never read": "bz2 compression.zstd gzip lzma pickletools plistlib xml",
    "Windows": "asyncio.windows_events",
    "the self-test of `random`": "statistics",
    "a C module that Pyodide has": "_pydatetime _pydecimal _pyio",
}
_LEFT_OUT = tuple(f"{name}." for names in LEFT_OUT.values() for name in names.split())

# No import statement names these: codecs are looked up by name.
BY_NAME = [
    f"encodings.{codec}"
    for codec in ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8", "utf_8_sig")
] + [f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]

Sources = dict[str, str]
"""Source text by path, as in `json/decoder.py`."""


def pack(started_with: Iterable[str], pyscript: Sources, game: Sources) -> tuple[bytes, bytes]:
    """The zip of the standard library with PyScript's package, and the zip of the game."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        library = {n: stock.read(n).decode() for n in stock.namelist() if n.endswith(".py")}
    library |= pyscript
    needed = {name for path, source in game.items() for name in _imports(path, source)}
    if refused := sorted(name for name in needed if f"{name}.".startswith(_LEFT_OUT)):
        raise ImportError(f"Browser code imports {', '.join(refused)}, which the build leaves out")
    kept = _closure([*started_with, *BY_NAME, "pyscript", *needed], library)
    for name in needed | {name for item in pyscript.items() for name in _imports(*item)}:
        with suppress(ImportError):
            importlib.import_module(name)
    loaded = {_path_of(name, library) for name in sys.modules} | set(pyscript)
    # Frozen modules are inside the interpreter already.
    frozen = {_path_of(name, library) for name in sys.modules if FrozenImporter.find_spec(name)}
    # What start-up does not load stays as source, which is smaller.
    stdlib = _zipped({path: kept[path] for path in kept.keys() - frozen}, loaded)
    return stdlib, _zipped(game, set(game))


def _path_of(module: str, sources: Sources) -> str | None:
    stem = module.replace(".", "/")
    return next((path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in sources), None)


def _closure(modules: list[str], sources: Sources) -> Sources:
    kept: Sources = {}
    while modules:
        module = modules.pop()
        path = _path_of(module, sources)
        if path and path not in kept and not f"{module}.".startswith(_LEFT_OUT):
            kept[path] = sources[path]
            modules += [module.rpartition(".")[0], *_imports(path, sources[path])]
    return kept


def _imports(path: str, source: str) -> Iterator[str]:
    """Every name that an import statement could load as a module."""
    package = path.rpartition("/")[0].replace("/", ".")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _zipped(sources: Sources, compiled: set[str | None]) -> bytes:
    """Uncompressed and undated: the same sources give the same bytes, to be gzipped whole."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, source in sorted(sources.items()):
            if path in compiled:
                code = compile(source, path, "exec", dont_inherit=True, optimize=2)
                header = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
                archive.writestr(zipfile.ZipInfo(f"{path}c"), header + marshal.dumps(code))
            else:
                archive.writestr(zipfile.ZipInfo(path), source)
    return buffer.getvalue()
