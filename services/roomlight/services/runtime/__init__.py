"""Batches, stages, threads and devices."""
