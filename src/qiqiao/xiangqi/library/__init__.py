"""The user's games in SQLite, searchable by their tags and by any position in them."""
