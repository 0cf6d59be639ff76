"""Matches between two engines, refereed by our rules."""
