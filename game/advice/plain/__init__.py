"""Hint under house rules of Acme's family, for which no network has been trained."""
