"""Upcard's engine. docs/architecture.md is the map."""
