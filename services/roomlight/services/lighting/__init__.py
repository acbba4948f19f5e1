"""What both families share: the expected light, and evidence besides the pixels."""
