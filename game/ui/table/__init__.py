"""How the cards are pictured, sounded and spoken."""
