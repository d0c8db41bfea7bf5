"""Nodes that add or change fields."""
