"""The default family."""
