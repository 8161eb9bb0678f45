def pytest_addoption(parser):
    parser.addoption("--monkey", type=int, default=150, metavar="N", help="how many random actions")
    parser.addoption("--all-browsers", action="store_true", help="also try Firefox and WebKit")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "other_browsers" and not config.getoption("--all-browsers"):
        return True
    return None
