"""Hints and auto-finish. Everything here is given a view, so it cannot peek."""
