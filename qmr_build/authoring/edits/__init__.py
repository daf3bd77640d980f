"""Applying the workshop's edits to a project. `apply.py` is the way in. Nothing is written here."""
