"""Builders, and the nugget that scores with their models."""
