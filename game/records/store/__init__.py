"""Entries and rows in a storage that may be full, blocked or shared with other tabs."""
