"""Find, validate, merge and cache the rules, and word the messages."""
