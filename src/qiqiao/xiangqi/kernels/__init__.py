"""The compiled rules: one position record and one move generator, for every part of the game."""
