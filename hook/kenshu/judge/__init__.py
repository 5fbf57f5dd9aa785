"""Decide each claim against the facts. The judge does no I/O of its own."""
