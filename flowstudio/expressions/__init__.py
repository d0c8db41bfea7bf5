"""CLEM, the expression language: parsed, checked against a schema, and run on whole columns."""
