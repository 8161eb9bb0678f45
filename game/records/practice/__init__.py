"""Puzzles and mistakes, which come back until they are put right."""
