"""Tangram: the pieces, the table, a solver and figure files."""
