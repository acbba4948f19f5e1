"""Training examples as phones film them, made in batches on the device that trains."""
