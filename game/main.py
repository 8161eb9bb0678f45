"""What PyScript runs in the browser, once for each page. index.html names this file."""

import gc
import sys

# pyscript.toml puts the `game` package here.
sys.path.insert(0, "game.zip")

from game.browser.app import start

start()
# What exists by now lasts as long as the page. To look through it would pause play for 35 ms.
gc.freeze()
gc.enable()  # tools/site/library.py turned it off for the start.
