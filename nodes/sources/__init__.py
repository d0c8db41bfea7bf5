"""Nodes that bring records into a stream."""
