"""The secret half of a project's source, and joining it to the half that a site carries."""
