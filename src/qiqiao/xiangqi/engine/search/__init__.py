"""The compiled search. Start reading at `root.py`, then `alpha_beta.py`.

Throughout, `pos` is the position, `mind` is one thread's state, `table` is the transposition
table that threads share, and `height` counts plies from the root.
"""
