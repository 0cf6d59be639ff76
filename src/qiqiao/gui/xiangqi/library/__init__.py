"""The library's screen, and the lists of games and moves that the study board shares with it."""
