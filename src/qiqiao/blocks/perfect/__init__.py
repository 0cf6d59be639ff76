"""Perfect clears: the solver, the odds and set-ups to train with."""
