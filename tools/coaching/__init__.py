"""The measurements behind docs/coach.md."""
