"""Looking back on a game: a replay, Review, and a second try."""
