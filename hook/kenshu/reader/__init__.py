"""The reader: what it is given, and what its answer does."""
