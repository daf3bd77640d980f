"""Deciding which fields, lines and files are the GM's alone, as they are read."""
