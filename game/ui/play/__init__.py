"""The player's own game, and help with it."""
