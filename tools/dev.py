"""Serve, test, build or benchmark Upcard. Each command first sets up what it needs."""

# An old Python must get as far as the message that says so. Keep this file's syntax plain.
from __future__ import annotations

import argparse
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

OLDEST_PYTHON = (3, 11)
OLDEST_NODE = (20, 1)
ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
VENV_PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(VENV_PROGRAMS / ("python.exe" if os.name == "nt" else "python"))


def find(program: str, folder: Path | None = None) -> str:
    """Its full path. On Windows that ends in .exe or .cmd."""
    found = shutil.which(program, path=folder)
    return found or sys.exit(f"{program} is needed, but is not in {folder or 'PATH'}.")


def run(*command: str) -> None:
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def module(*arguments: str) -> None:
    run(PYTHON, "-m", *arguments)


def check_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Upcard needs Python {dotted(OLDEST_PYTHON)} or newer, and this is "
            f"{platform.python_version()}. Get one from https://www.python.org/downloads/"
        )


def check_node() -> None:
    needs = f"Upcard needs Node {dotted(OLDEST_NODE)} or newer, with npm"
    remedy = "Get it from https://nodejs.org/"
    for program in ("node", "npm"):
        if not shutil.which(program):
            sys.exit(f"{needs}, and {program} is not on PATH. {remedy}")
    answer = subprocess.run([find("node"), "--version"], stdout=subprocess.PIPE, text=True)
    version = tuple(int(number) for number in re.findall(r"\d+", answer.stdout)[:3])
    if version < OLDEST_NODE:
        sys.exit(f"{needs}, and this is {dotted(version) or 'one that does not run'}. {remedy}")


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def keep_in_step(folder: Path, source: str, install: Callable[[], None]) -> None:
    """Install, unless this folder was filled from this very file, here and on this system."""
    stamp = folder / f".installed-from-{source}"
    facts = [sys.platform, str(ROOT), (ROOT / source).read_bytes()]
    digest = hashlib.sha256(ascii(facts).encode()).hexdigest()
    if not stamp.is_file() or stamp.read_text("ascii") != digest:
        print(f"Installing from {source}...", flush=True)
        install()
        stamp.write_text(digest, "ascii")


def set_up_python() -> None:
    def pip_install(*arguments: str) -> None:
        module("pip", "install", "-qq", "--no-user", *arguments)

    if not can_run_pip():
        run(sys.executable, "-m", "venv", "--clear", str(VENV))
    keep_in_step(VENV, "requirements.lock", lambda: pip_install("-r", "requirements.lock"))
    # The checkout itself, so that `import upcard` and the `upcard` command work from any folder.
    keep_in_step(
        VENV, "pyproject.toml", lambda: pip_install("--no-deps", "--no-build-isolation", "-e", ".")
    )


def can_run_pip() -> bool:
    """Not if .venv is missing or half made, or the Python that made it has been removed."""
    try:
        return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def set_up_node() -> None:
    # The build needs the development packages, which NODE_ENV=production would leave out.
    wanted = ("--include=dev", "--include=optional")
    quiet = ("--no-audit", "--no-fund", "--loglevel=error")
    keep_in_step(
        ROOT / "node_modules",
        "package-lock.json",
        lambda: run(find("npm"), "ci", "--ignore-scripts", *wanted, *quiet),
    )


def site_flags(options: argparse.Namespace) -> list[str]:
    return [f"--report-to={options.report_to}", f"--site-url={options.site_url}"]


def build(options: argparse.Namespace) -> None:
    module("tools.site", *site_flags(options))


def serve(options: argparse.Namespace) -> None:
    port = [] if options.port is None else [f"--port={options.port}"]
    if options.watch:
        command = [PYTHON, "-m", "tools.site", "--watch", *site_flags(options), *port]
    else:
        build(options)
        command = [PYTHON, "-m", "game", "serve", *port]
    if os.name == "posix":  # Become the server, so that ending this process ends it.
        os.chdir(ROOT)
        os.execv(PYTHON, command)
    run(*command)


def test(options: argparse.Namespace) -> None:
    module("ruff", "check")
    module("ruff", "format", "--check", "--quiet")
    module("mypy", "--platform=linux")  # The same findings on every system.
    run(find("lint-imports", VENV_PROGRAMS), "--no-logo")
    run(find("node"), "node_modules/@biomejs/biome/bin/biome", "ci", "--colors=off")
    if not options.quick:
        prepare_browser_and_site()
    quick = ["--quick"] if options.quick else []
    module("pytest", "-q", "--numprocesses=2", "--dist=worksteal", *quick, *options.extra)


def bench(options: argparse.Namespace) -> None:
    prepare_browser_and_site()
    module("tools.bench", *options.extra)


def prepare_browser_and_site() -> None:
    module("tools.chromium")
    module("tools.site", "--usual", "--out=build/test-site")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(action: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(action.__name__, help=summary, description=summary)
        command.set_defaults(action=action)
        return command

    serving = add(serve, "build the site and serve it on this machine")
    serving.add_argument("--port", type=int, metavar="N", help="8000 by default")
    serving.add_argument("--watch", action="store_true", help="run your edits at each reload")
    testing = add(test, "run the linters, the type checker and the tests; other flags go to pytest")
    testing.add_argument("--quick", action="store_true", help="no browser, and no slow tests")
    building = add(build, "write the site to dist/")
    for command in (serving, building):
        command.add_argument("--report-to", default="", help="where Report a problem leads")
        command.add_argument("--site-url", default="", help="where the site will be hosted")
    add(bench, "measure speed and size beside their baselines; see docs/performance.md")
    options, extra = parser.parse_known_args()
    if extra and options.action in (serve, build):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    options.extra = extra
    return options


def main() -> None:
    check_python()
    options = parse_arguments()
    check_node()
    os.environ["PYTHONUTF8"] = "1"  # Windows would read files and pipes in a local code page.
    set_up_python()
    set_up_node()
    options.action(options)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
