"""Draws any report, for any node."""
