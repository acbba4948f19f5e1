"""Scores, always beside baselines. docs/accuracy.md gives the protocols."""
