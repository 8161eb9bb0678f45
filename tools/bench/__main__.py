import argparse

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.bench import advice, memory, responsiveness, start_up
from tools.bench.lab import Lab
from tools.loopback import Loopback

PARTS = {
    "start-up": start_up.measure,
    "input": responsiveness.measure,
    "memory": memory.measure,
    "solver": advice.measure_solver,
    "hints": advice.measure_hints,
    "liveness": advice.measure_liveness,
}

parser = argparse.ArgumentParser(prog="tools/dev.py bench", description="Run on an idle machine.")
parser.add_argument(
    "--only", nargs="+", choices=PARTS, default=list(PARTS), metavar="PART", help=", ".join(PARTS)
)
parser.add_argument("--rounds", type=int, default=5, help="of start-up; 5 by default")
parser.add_argument("--deals", type=int, default=300, help="for the solver; 300 by default")
options = parser.parse_args()
with sync_playwright() as playwright, chromium.launch(playwright) as browser, Loopback() as site:
    print(f"Chromium {browser.version}")
    for part in options.only:
        print(f"\n{part}", flush=True)
        PARTS[part](Lab(playwright, browser, site, options.rounds, options.deals))
