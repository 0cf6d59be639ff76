"""The window: a shell that the games share, then a package of screens per game."""
