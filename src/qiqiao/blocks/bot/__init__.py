"""The bot: a beam search over what a player can see, and what is built on it."""
