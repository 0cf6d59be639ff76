"""Tangram figures to and from pictures and paper."""
