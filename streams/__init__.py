"""Example streams. Each is also an end-to-end test."""
