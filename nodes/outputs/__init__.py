"""Nodes that report on records."""
