"""Hints and auto-finish, which are given a view and cannot peek; the solver and the review."""
