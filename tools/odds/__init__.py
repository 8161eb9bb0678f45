"""The published win rates and winnable shares, each stored once in static/pages/odds/."""
