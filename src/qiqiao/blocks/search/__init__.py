"""Where a piece can go, and the keys that take it there."""
