"""A module for each file format. `read` yields drafts, and `write`, where there is one, a game."""
