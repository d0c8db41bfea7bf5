"""Learners and statistics: arrays in, arrays out. Nothing here knows of nodes, tables or Qt."""
