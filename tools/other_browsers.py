"""Starts Firefox and WebKit for tests and benchmarks. docs/development.md lists what to install."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver


def _program(*names: str) -> str:
    for found in filter(None, map(shutil.which, names)):
        return found
    raise FileNotFoundError(f"{names[0]} is not on PATH")


@contextmanager
def firefox(*, webassembly: bool = True) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = str(Path(_program("firefox", "firefox-esr")).resolve())
    options.add_argument("-headless")
    options.set_preference("javascript.options.wasm", webassembly)
    # Firefox 112 turned inert on. With it, 110 can stand in for that release, which is hard to get.
    options.set_preference("html5.inert.enabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE) as screen:
        try:
            assert screen.stdout
            environment = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


BROWSERS = {"Firefox": firefox, "WebKit": webkit}
