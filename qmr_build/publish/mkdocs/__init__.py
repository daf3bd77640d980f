"""Fitting MkDocs to the project: its settings, its theme and the files that it copies."""
