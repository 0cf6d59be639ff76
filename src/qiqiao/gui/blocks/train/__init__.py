"""Training: the finesse drill, and perfect clears to practise and to solve."""
