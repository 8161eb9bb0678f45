import pytest

from game.ui.progress import eviction
from tests.helpers import Device, careless

WEBKIT = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko)"
SAFARI, CHROME_ON_IOS = f"{WEBKIT} Version/18.5 Safari/604.1", f"{WEBKIT} CriOS/137.0 Safari/604.1"
CHROME = "Mozilla/5.0 (Linux; Android 10) AppleWebKit/537.36 Chrome/137.0.0.0 Safari/537.36"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:139.0) Gecko/20100101 Firefox/139.0"


@pytest.mark.parametrize(
    ("agent", "asks_again", "clears"),
    [
        (CHROME, True, False),
        (FIREFOX, False, False),
        (SAFARI, True, True),
        (CHROME_ON_IOS, True, True),
    ],
)
def test_a_browser_is_asked_again_unless_that_prompts_the_player(agent, asks_again, clears):
    device = Device()
    assert [eviction.may_ask(device.record(), agent) for _ in range(2)] == [True, asks_again]
    assert eviction.clears_storage(agent) == clears


def test_the_warning_comes_once_when_there_is_something_to_lose():
    device, warnings = Device(), []
    for deal in range(1, 5):
        device.finish("aces-up", deal, careless("aces-up", deal))
        warnings.append(eviction.warning_once(device.record(), can_install=True))
    assert ["Home Screen" in warning for warning in warnings] == [False, False, True, False]
