"""Nodes that draw records."""
