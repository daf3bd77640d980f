"""Parsing YAML into nodes that know their positions, and explaining what cannot be parsed."""
