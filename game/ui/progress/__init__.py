"""The record as the player sees it: charts, the calendar, and keeping it safe."""
