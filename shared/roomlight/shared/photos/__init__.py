"""Photo files."""
