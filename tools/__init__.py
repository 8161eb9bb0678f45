"""Programs for developing Upcard. None of them ships."""
