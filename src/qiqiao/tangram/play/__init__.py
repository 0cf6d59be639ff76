"""Playing at the table: moving pieces, snapping, winning, history and progress."""
