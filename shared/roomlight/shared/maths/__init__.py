"""Directions, lenses, poses, colour and spherical harmonics."""
