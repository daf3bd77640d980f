kind: creature
name: Bog Heron
strengths:
  - Good [+2] Predator
  - quality: Expert [+4] Spear-like Beak
    note: Reaches a yard further than anyone expects.
  - Good [+2] Arcane Resistance* (cold, damp)
  - Good [+2] Flight
  - Good [+2] Night Vision
weaknesses:
  - Poor [-2] Thin Legs
description: A tall grey bird that stands very still in the reeds and resents being noticed.
---
kind: creature
name: Toll Troll
strengths:
  - Expert (+4) Strong
  - quality: Good (+2) personality trait (pick one)
    open: true
description: These squat under bridges and keep excellent accounts.

# Not placed by the import:
# plus a couple of bridge tricks
---
kind: creature
name: Jetty rats
strengths:
  - Expert [+4] Small
  - Good [+2] Gnawing
weaknesses:
  - Poor [−2] Small
description: They come up between the planks.
