"""Lists of deals, written by tools/deal_lists.py and read by game.advice.deal_lists."""
