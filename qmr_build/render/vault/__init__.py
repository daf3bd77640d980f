"""Entries as a folder of linked notes, for an Obsidian vault. `files.py` is the way in."""
