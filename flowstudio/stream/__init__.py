"""The stream document: an immutable value, its edits and its JSON file."""
