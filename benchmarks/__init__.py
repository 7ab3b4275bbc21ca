"""Measurements of speed, memory and strength. Run one with `uv run python -m benchmarks.NAME`."""
