"""Live analysis, which any screen with a board can put in its side panel."""
