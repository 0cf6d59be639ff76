"""Game records: the move tree, and the file formats that hold one."""
