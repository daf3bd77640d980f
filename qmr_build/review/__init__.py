"""What a change does to a project, for whoever reviews it."""
