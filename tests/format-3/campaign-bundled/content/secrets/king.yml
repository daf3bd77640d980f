kind: creature
name: Eel King
extends: Eel
picture: lair.png
gm_notes: He hoards quicksilver.
---
kind: creature
annotates: Eel
summary: It was a man once.
