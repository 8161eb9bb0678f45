"""Serve, test, build or benchmark Upcard. Each command first sets up what it needs."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    program = shutil.which(command[0]) or sys.exit(f"{command[0]} is needed, but is not on PATH.")
    if status := subprocess.call([program, *command[1:]], cwd=ROOT):
        sys.exit(status)


def keep_in_step(folder: Path, lock_file: str, install: Callable[[], None]) -> None:
    """Install, unless this folder was filled from this very lock file."""
    stamp = folder / ".installed-from"
    digest = hashlib.sha256((ROOT / lock_file).read_bytes()).hexdigest()
    if not stamp.is_file() or stamp.read_text() != digest:
        print(f"Installing from {lock_file}…", flush=True)
        install()
        stamp.write_text(digest)


def install_python_packages() -> None:
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", VENV)
    run(PYTHON, "-m", "pip", "install", "-qq", "-r", "requirements.lock")


def install_npm_packages() -> None:
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")


def module(*arguments: str) -> None:
    run(PYTHON, "-m", *arguments)


def build(options: argparse.Namespace) -> None:
    module("tools.site", f"--report-to={options.report_to}", f"--site-url={options.site_url}")


def serve(options: argparse.Namespace) -> None:
    build(options)
    command = [
        str(PYTHON),
        "-m",
        "game",
        "serve",
        *(["--port", options.port] if options.port else []),
    ]
    if os.name == "posix":  # Become the server, so that ending this process ends it.
        os.chdir(ROOT)
        os.execv(PYTHON, command)
    run(*command)


def test(options: argparse.Namespace) -> None:
    module("ruff", "check")
    module("ruff", "format", "--check", "--quiet")
    module("mypy")
    run(PYTHON.with_name("lint-imports"), "--no-logo")
    run("npx", "--no-install", "biome", "ci", "--colors=off")
    module("tools.chromium")
    module("tools.site", "--out=build/test-site")
    module("pytest", "-q", "--numprocesses=2", "--dist=worksteal", *options.extra)


def bench(options: argparse.Namespace) -> None:
    module("tools.chromium")
    module("tools.site", "--out=build/test-site")
    module("tools.bench", *options.extra)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is the first that an old Python meets
        sys.exit("Upcard needs Python 3.11 or newer.")
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for action, summary in (
        (serve, "build the site and serve it on this machine"),
        (test, "run the linters, the type checker and the tests; other flags go to pytest"),
        (build, "write the site to dist/"),
        (bench, "measure speed and size beside their baselines"),
    ):
        command = commands.add_parser(action.__name__, help=summary)
        command.set_defaults(action=action)
        if action in (serve, build):
            command.add_argument("--report-to", default="", help="where Report a problem leads")
            command.add_argument("--site-url", default="", help="where the site will be hosted")
        if action is serve:
            command.add_argument("--port", metavar="N")
    options, extra = parser.parse_known_args()
    if extra and options.action in (serve, build):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    options.extra = extra
    if not shutil.which("npm"):
        sys.exit("Upcard needs Node 20 or newer, with npm, and npm is not on PATH.")
    keep_in_step(VENV, "requirements.lock", install_python_packages)
    keep_in_step(ROOT / "node_modules", "package-lock.json", install_npm_packages)
    options.action(options)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
