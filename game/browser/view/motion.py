"""How fast things move. static/js/table/flights.js has the cards' animations."""

PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "off": 0.0}
"""For each setting of speed, what the length of an animation is multiplied by."""
