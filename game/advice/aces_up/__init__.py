"""The fast engine for Aces Up. Its solver takes every house rule, and its player those in TRAINED.

The training program compiles `model` and `features` with Numba. Hence their simple style: integers,
tuples, lists and loops.
"""

TRAINED = ("aces-up", "aces-up-aces-only")
"""The rule sets that have a weights file."""
