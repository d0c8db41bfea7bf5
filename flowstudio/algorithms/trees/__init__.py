"""Decision trees: one sort, one grower, one flat format, one scorer."""
