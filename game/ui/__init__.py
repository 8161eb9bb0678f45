"""What input means, what is shown and what is said. No browser is needed to run any of it.

`switcher` decides which `session` is on the table. Each kind is in `play/`, `review/` or `learn/`.
"""
