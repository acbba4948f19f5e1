"""Training data, training and scores."""
