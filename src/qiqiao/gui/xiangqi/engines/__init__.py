"""Engines in the window: the client that runs one, and the user's list of them."""
