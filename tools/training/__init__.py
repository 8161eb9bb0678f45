"""Self-play training of Hint's networks. It needs the `train` dependency group."""
