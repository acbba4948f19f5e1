"""From views to what was seen at a probe."""
