"""Scores, always beside baselines. docs/results.md gives the protocols."""
