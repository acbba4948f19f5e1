"""Arithmetic on panoramas."""
