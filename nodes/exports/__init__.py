"""Nodes that write records out."""
