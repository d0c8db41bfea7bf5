"""Reports, streams and node types as text, HTML, charts and JSON. None of it needs Qt."""
