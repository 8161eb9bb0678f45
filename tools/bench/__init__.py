"""Benchmarks in a real Chromium. docs/performance.md has the method and the figures."""
