"""The study board: a game's tree of moves, to read, annotate and save."""
