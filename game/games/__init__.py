"""A file for each family of games. Any other that is put here is found too: docs/own-game.md."""

FIRST = (
    *("aces_up", "acme", "klondike", "freecell", "spider"),
    *("yukon", "forty_thieves", "golf", "tripeaks", "pyramid"),
)
"""They are offered in this order, and others follow. A newcomer is dealt the first."""
