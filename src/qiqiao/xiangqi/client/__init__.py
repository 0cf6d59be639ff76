"""Talking to any UCI or UCCI engine, ours included. Moves are ICCS text throughout."""
