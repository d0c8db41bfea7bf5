"""Checks and runs streams. One engine serves the desktop, the command line and Python."""
