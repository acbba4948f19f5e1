"""Path-traced synthetic rooms: posed views, with the true lighting at many positions."""
