"""Nodes that choose, order, weigh and join records."""
