"""OpenQuest, with the house rules of the Dawnlands: its sheets, its cults and their checks."""
