"""Finding cut points, and groups of categories."""
