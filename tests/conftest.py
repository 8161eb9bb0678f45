import gc

import pytest

pytest.register_assert_rewrite("tests.browser.driver", "tests.browser.inspection")

# Searches make millions of tuples and no cycles, so frequent collections only cost time.
gc.set_threshold(50_000)

NEED_A_BROWSER = ("browser", "other_browsers")


def pytest_addoption(parser):
    parser.addoption("--monkey", type=int, default=160, metavar="N", help="how many random actions")
    parser.addoption("--all-browsers", action="store_true", help="also try Firefox and WebKit")
    parser.addoption("--quick", action="store_true", help="leave out the browser and slow tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes over a second or so, and --quick leaves it out")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "other_browsers" and not config.getoption("--all-browsers"):
        return True
    if collection_path.name in NEED_A_BROWSER and config.getoption("--quick"):
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[it for it in items if it.get_closest_marker("slow")])
        items[:] = [it for it in items if not it.get_closest_marker("slow")]
