"""Run by `tools/dev.py test --all-browsers`. docs/development.md lists what to install.

To try an old Firefox, put it first on PATH, with a geckodriver of its time.
"""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.helpers import move, winning
from tools.loopback import SITE, Loopback

DEAL, WIN = winning("aces-up")
BOARD = "document.querySelector('upcard-game')"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH", pytrace=False)


def start_firefox(*, webassembly=True):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(Path(program("firefox", "firefox-esr")).resolve())
    options.add_argument("-headless")
    options.set_preference("javascript.options.wasm", webassembly)
    # Firefox 112 turned inert on. With it, 110 can stand in for that release, which is hard to get.
    options.set_preference("html5.inert.enabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@pytest.fixture
def firefox():
    with start_firefox() as driver:
        yield driver


@pytest.fixture
def webkit():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def wait_for(driver, script, value):
    WebDriverWait(driver, 120, 0.05).until(
        lambda _: driver.execute_script(f"return {script}") == value
    )


def place_of(driver, selector):
    return driver.execute_script(
        f"""const element = {BOARD}.shadowRoot.querySelector(arguments[0]);
        for (const animation of element.getAnimations()) animation.finish();
        const box = element.getBoundingClientRect();
        return [Math.round(box.x + box.width / 2), Math.round(box.y + box.width * 0.15)];""",
        selector,
    )


def drag(driver, source, target):
    actions = ActionChains(driver, duration=20)
    pointer = actions.w3c_actions.pointer_action
    pointer.move_to_location(*place_of(driver, source)).pointer_down()
    pointer.move_to_location(*place_of(driver, target)).pointer_up()
    actions.perform()


def text_of(selector):
    return f"{BOARD}.shadowRoot.querySelector('{selector}').textContent"


@pytest.mark.parametrize("single_file", [False, True], ids=["site", "single file"])
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_is_won_by_pointer_kept_over_a_reload_and_reviewed(request, name, single_file):
    driver = request.getfixturevalue(name)
    with Loopback() as site:
        page = (SITE / "upcard-offline.html").as_uri() if single_file else f"{site.url}index.html"
        driver.get(f"{page}?game=aces-up&deal={DEAL}")
        wait_for(driver, f"{BOARD}.dataset.state", "playing")
        for count, text in enumerate(WIN, 1):
            target = f"[data-pile='{move(text).target}']"
            drag(driver, target if text == "d" else f"[data-card='{text[:2]}']", target)
            wait_for(driver, f"{BOARD}.dataset.moves", " ".join(WIN[:count]))
        driver.refresh()
        wait_for(driver, f"{BOARD}.dataset.state", "won")
        wait_for(driver, text_of("[data-stat=won]"), "1")
        driver.execute_script(f"{BOARD}.shadowRoot.querySelector('[data-command=review]').click()")
        wait_for(driver, text_of(".aside h2") + ".startsWith('Accuracy')", True)


def test_firefox_with_webassembly_turned_off_says_so():
    with start_firefox(webassembly=False) as driver, Loopback() as site:
        for page in (f"{site.url}index.html", (SITE / "upcard-offline.html").as_uri()):
            driver.get(page)
            wait_for(driver, f"{BOARD}.dataset.state", "error")
            assert "needs WebAssembly" in driver.execute_script(f"return {text_of('p')}")
