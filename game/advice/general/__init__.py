"""The engine for any game. All that it knows comes from the game's table of piles."""
