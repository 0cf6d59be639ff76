"""Xiangqi: the rules, notations, records, an engine and a coach."""
