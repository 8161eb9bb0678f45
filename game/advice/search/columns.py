"""Four columns as four bit sets."""

from typing import TypeAlias

COLUMNS = ("1", "2", "3", "4")

Columns: TypeAlias = tuple[int, int, int, int]
"""Ascending, so that gaps come first and the order on the table makes no difference."""


def arranged(a: int, b: int, c: int, d: int) -> Columns:
    if a > b:
        a, b = b, a
    if c > d:
        c, d = d, c
    if a > c:
        a, c = c, a
    if b > d:
        b, d = d, b
    return (a, b, c, d) if b <= c else (a, c, b, d)


def without(columns: Columns, bits: int) -> Columns:
    a, b, c, d = columns
    return arranged(a & ~bits, b & ~bits, c & ~bits, d & ~bits)


def moved(columns: Columns, bits: int, target: int) -> Columns:
    """With these bits in the column of that index, wherever they were before."""
    a, b, c, d = columns
    return arranged(
        a | bits if target == 0 else a & ~bits,
        b | bits if target == 1 else b & ~bits,
        c | bits if target == 2 else c & ~bits,
        d | bits if target == 3 else d & ~bits,
    )


def gaps(columns: Columns) -> int:
    a, b, c, d = columns
    return (a == 0) + (b == 0) + (c == 0) + (d == 0)


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
