"""Versus: two wells side by side."""
