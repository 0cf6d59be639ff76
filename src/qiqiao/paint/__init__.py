"""The theme and one painter per game: plain data in, QPainter calls out."""
