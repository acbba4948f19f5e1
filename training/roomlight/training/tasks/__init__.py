"""One module a network: its examples and its loss."""
