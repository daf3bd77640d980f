"""The rules of play: rolls, magic and conflict. The browser's copy is tested against these."""
