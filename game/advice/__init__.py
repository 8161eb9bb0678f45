"""Hints and auto-finish, which are given a view and cannot peek; the solver and the review.

Callers use `hints`, `coach`, `solver`, `hindsight`, `finish` and `deal_lists`. Behind them,
`engines` chooses between `general` and the faster `aces_up`, `in_suit` and `alternating`.
"""
