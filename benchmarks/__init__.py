"""Measurements beside the reference programs. `docs/performance.md` has the commands."""
