"""Geometry, colour, light and wire types that the client and the server share."""
