"""Takes puzzles from real play. docs/puzzles.md has the method."""
