"""Estimates, their lights and maps, and each engine's form of them."""
