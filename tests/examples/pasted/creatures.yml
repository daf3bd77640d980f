kind: creature
name: Fen Cat
summary: Wet, and cross about it.
tags:
  - beast
  - fen
strengths:
  - Good Stealth
  - Expert [+4] Claws
weaknesses:
  - Poor Vain

# Not placed by the import:
# Legs: 4
---
kind: creature
name: Müd Wren
secret: true
strengths:
  - Good Song
  - Expert [+4] Flight
gm_notes: 'Legs: 2'
---
kind: creature
name: Eel
summary: Long.
tags:
  - beast
strengths:
  - Good Swimming
weaknesses:
  - Poor Dim

# Not placed by the import:
# Legs: 0
