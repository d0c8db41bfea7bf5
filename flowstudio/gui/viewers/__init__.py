"""Widgets that show any report."""
