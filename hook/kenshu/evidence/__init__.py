"""Actions into facts."""
