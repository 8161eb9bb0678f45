"""Positions to learn from: examples, exercises, puzzles and the guided game."""
