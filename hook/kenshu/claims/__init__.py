"""A message into claims."""
