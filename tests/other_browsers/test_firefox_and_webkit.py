"""Run by `tools/dev.py test --all-browsers`. docs/development.md lists what to install.

To try an old Firefox, put it first on PATH, with a geckodriver of its time.
"""

import pytest
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.test_snapshot import STORED, WAS_RESTORED
from tests.helpers import move, target_of, winning
from tools.loopback import SITE, Loopback
from tools.other_browsers import BROWSERS, firefox

DEAL, WIN = winning("aces-up")
BOARD = "document.querySelector('upcard-game')"


@pytest.fixture(params=BROWSERS)
def driver(request):
    with BROWSERS[request.param]() as started:
        yield started


def wait_for(driver, script, value):
    WebDriverWait(driver, 120, 0.05).until(
        lambda _: driver.execute_script(f"return {script}") == value
    )


def in_page(driver, source):
    """Firefox's driver has modules of its own, apart from the page's."""
    return driver.execute_script("return window.eval(arguments[0])", source)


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
def test_a_game_is_won_by_pointer_kept_over_a_reload_and_reviewed(driver, single_file):
    with Loopback() as site:
        page = (SITE / "upcard-offline.html").as_uri() if single_file else f"{site.url}index.html"
        driver.get(f"{page}?game=aces-up&deal={DEAL}")
        wait_for(driver, f"{BOARD}.dataset.state", "playing")
        for count, text in enumerate(WIN, 1):
            target = f"[data-pile='{target_of(move(text))}']"
            drag(driver, target if text == "d" else f"[data-card='{text[:2]}']", target)
            wait_for(driver, f"{BOARD}.dataset.moves", " ".join(WIN[:count]))
        driver.refresh()
        wait_for(driver, f"{BOARD}.dataset.state", "won")
        wait_for(driver, text_of("[data-stat=won]"), "1")
        driver.execute_script(f"{BOARD}.shadowRoot.querySelector('[data-command=review]').click()")
        wait_for(driver, text_of(".aside h2") + ".startsWith('Accuracy')", True)


def test_a_returning_player_starts_from_the_snapshot_and_gets_a_hint(driver):
    with Loopback() as site:
        for is_return in (False, True):
            driver.get(f"{site.url}index.html?game=acme&deal=1")
            wait_for(driver, f"{BOARD}.dataset.state", "playing")
            assert in_page(driver, f"({WAS_RESTORED})()") == is_return
            assert in_page(driver, f"({STORED})().then((stored) => stored.others.length)") == 0
        driver.execute_script(f"{BOARD}.shadowRoot.querySelector('[data-command=hint]').click()")
        wait_for(driver, f"Boolean({BOARD}.shadowRoot.querySelector('[data-hint]'))", True)


def test_plurals_come_from_the_browsers_own_rules(driver):
    with Loopback() as site:
        driver.get(f"{site.url}index.html?game=acme&deal=1&moves=d.d&lang=ru")
        wait_for(driver, f"{BOARD}.dataset.state", "playing")
        wait_for(driver, text_of(".message"), "Запись: 2 хода")


def test_firefox_with_webassembly_turned_off_says_so():
    with firefox(webassembly=False) as driver, Loopback() as site:
        for page in (f"{site.url}index.html", (SITE / "upcard-offline.html").as_uri()):
            driver.get(page)
            wait_for(driver, f"{BOARD}.dataset.state", "error")
            assert "needs WebAssembly" in driver.execute_script(f"return {text_of('p')}")
