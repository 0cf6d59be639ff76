"""The Review tab: a game, move by move, with what each move cost."""
