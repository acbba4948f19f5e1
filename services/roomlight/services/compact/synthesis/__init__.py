"""From the expected light to full-size candidates."""
