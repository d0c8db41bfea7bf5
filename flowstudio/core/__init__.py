"""Fields, tables, settings, the node protocol, models, reports and errors."""
