"""Packs the browser's Python as bytecode. It runs inside Pyodide, so that the versions match.

Starting from source costs seconds, and most of the standard library is never used. What is kept
is derived: every module that Pyodide loads as it starts, and every module that our code or
PyScript's can import, through any chain of import statements, in functions too. What the first
move does not need goes in a zip of its own, which game/browser/later_code.py fetches.
"""

import ast
import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from graphlib import TopologicalSorter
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

# Python runs this as it starts. zipimport would read and decode every module twice, which is a
# twentieth of a first visit. If an upgrade drops the name, the error fails every browser test.
# Until game/main.py has run, the collector would take 20 ms to find next to nothing.
SITE_CUSTOMIZE = """import functools, gc, zipimport
gc.disable()
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)"""

FIRST_MODULE = "game.browser.app"
# Only a job or a puzzle page may import these, for those wait until the later zip has come.
# Any of them that the rest of the game imports at the top of a file goes in the first zip anyway.
LATER = (
    "game.advice.aces_up game.advice.acme game.advice.alternating game.advice.autoplay "
    "game.advice.general "
    "game.advice.coach game.advice.greedy game.advice.hints game.advice.hindsight "
    "game.advice.in_suit game.advice.reasons game.advice.search game.ui.learn.next_puzzle "
    "game.ui.learn.own_mistake game.ui.learn.puzzle game.ui.review.chance_chart "
    "game.ui.review.coach_words game.ui.review.hindsight_page"
)
_LATER = tuple(f"{name}.".replace(".", "/") for name in LATER.split())

Sources = dict[str, str]
"""Source text by path, as in `json/decoder.py`."""
Files = dict[str, bytes]


def pack(
    started_with: Iterable[str], pyscript: Sources, game: Sources, draft: bool
) -> tuple[bytes, bytes, bytes]:
    """Three zips: the standard library with PyScript's package, the game, and what can come later.

    `serve --watch` calls this after every edit, which is why the slow steps are cached.
    """
    stdlib, seldom_used = _pack_library(started_with, pyscript, game)
    at_once = [path for path in game if not f"{path.removesuffix('.py')}/".startswith(_LATER)]
    first = _closure([_module_of(path) for path in at_once], game, _imports_at_top)
    later = {path: source for path, source in game.items() if path not in first}
    preload = "".join(f"import {name}\n" for name in _needing_no_page(pyscript, game))
    first_files = _compiled(first | {"game/preloaded.py": preload}, draft)
    order = " ".join(_in_order_of_import(later))
    later_files = _compiled(later, draft) | seldom_used | {"order.txt": order.encode()}
    return _zipped(stdlib), _zipped(first_files), _zipped(later_files)


def _pack_library(
    started_with: Iterable[str], pyscript: Sources, game: Sources
) -> tuple[Files, Files]:
    """What must be there at once, and the modules that only some rare path of the rest imports."""
    library = _standard_library() | pyscript
    needed = {name for path, source in game.items() for name in _imports(path, source)}
    if refused := sorted(name for name in needed if f"{name}.".startswith(_LEFT_OUT)):
        raise ImportError(f"Browser code imports {', '.join(refused)}, which the build leaves out")
    kept = _closure([*started_with, *BY_NAME, "pyscript", *needed], library, _imports)
    for name in needed | {name for item in pyscript.items() for name in _imports(*item)}:
        _try_to_import(name)
    loaded = {_path_of(name, library) for name in sys.modules} | set(pyscript)
    # These are inside the interpreter already.
    frozen = {_path_of(name, library) for name in sys.modules if FrozenImporter.find_spec(name)}
    first = dict([_bytecode("sitecustomize.py", SITE_CUSTOMIZE)])
    later: Files = {}
    for path in kept.keys() - frozen:
        if path in loaded:
            first.update([_bytecode(path, kept[path])])
        else:  # Source is smaller than bytecode. A package is kept in one piece.
            (first if "/" in path else later)[path] = kept[path].encode()
    return first, later


def _compiled(sources: Sources, draft: bool) -> Files:
    files = dict(_bytecode(path, source, draft) for path, source in sources.items())
    if draft:  # Tracebacks read their lines from these.
        files |= {path: source.encode() for path, source in sources.items()}
    return files


def _needing_no_page(pyscript: Sources, game: Sources) -> list[str]:
    """What start-up imports that holds no JavaScript object, and so can be in a snapshot."""
    ours = _closure([FIRST_MODULE, "pyscript"], game | pyscript, _imports_at_top)
    theirs = {name for item in ours.items() for name in _imports_at_top(*item)}
    names = {name for name in theirs if _path_of(name, _standard_library())}
    names |= {_module_of(path) for path in ours}
    return sorted(name for name in names if not name.startswith(("game.browser", "pyscript")))


def _in_order_of_import(sources: Sources) -> Iterable[str]:
    """Each module after those that it imports, so that none takes long."""
    needs = {
        _module_of(path): [
            name for name in _imports_at_top(path, source) if _path_of(name, sources)
        ]
        for path, source in sorted(sources.items())
    }
    return TopologicalSorter(needs).static_order()


@cache
def _standard_library() -> Sources:
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        return {
            name: stock.read(name).decode() for name in stock.namelist() if name.endswith(".py")
        }


@cache
def _try_to_import(module: str) -> None:
    with suppress(ImportError):
        importlib.import_module(module)


def _path_of(module: str, sources: Sources) -> str | None:
    stem = module.replace(".", "/")
    return next((path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in sources), None)


def _module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _closure(
    modules: list[str], sources: Sources, imports: Callable[[str, str], list[str]]
) -> Sources:
    kept: Sources = {}
    while modules:
        module = modules.pop()
        path = _path_of(module, sources)
        if path and path not in kept and not f"{module}.".startswith(_LEFT_OUT):
            kept[path] = sources[path]
            modules += [module.rpartition(".")[0], *imports(path, sources[path])]
    return kept


@cache
def _imports(path: str, source: str) -> list[str]:
    """Every name that an import statement could load as a module."""
    return list(_names_in(ast.walk(ast.parse(source, path)), path))


@cache
def _imports_at_top(path: str, source: str) -> list[str]:
    """Only those that are loaded as soon as this file is."""
    return list(_names_in(ast.parse(source, path).body, path))


def _names_in(nodes: Iterable[ast.AST], path: str) -> Iterator[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


@cache
def _bytecode(path: str, source: str, with_asserts: bool = False) -> tuple[str, bytes]:
    """The name and content of a .pyc file, of the kind that is not checked against its source."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if with_asserts else 2)
    header = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
    return f"{path}c", header + marshal.dumps(code)


def _zipped(files: Files) -> bytes:
    """Uncompressed and undated: the same files give the same bytes, to be gzipped whole."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content)
    return buffer.getvalue()
