"""Scan a command line and name what it runs."""
