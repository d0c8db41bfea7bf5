"""Settings dialogs, generated from each node's settings."""
