def pytest_addoption(parser):
    parser.addoption("--monkey", type=int, default=300, metavar="N", help="how many random actions")
    parser.addoption("--all-browsers", action="store_true", help="also try Firefox and WebKit")
