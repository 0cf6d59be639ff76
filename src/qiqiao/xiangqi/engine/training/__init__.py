"""Makes the evaluation network from the engine's own games. Players need none of this."""
