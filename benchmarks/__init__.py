"""Measurements, beside a peer where there is one: `python -m benchmarks [TOPIC...]`."""
