"""Self-play training of Hint's networks: `general` for any game, and `fast` for the first six."""
