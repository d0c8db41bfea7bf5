"""The kinds of model: how each learns from a table, is stored, scores and is shown."""
