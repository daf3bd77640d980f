kind: place
name: Treehalls
aliases:
  - Tree Halls
source: page 48
summary: Elven palaces grown inside living trees, and stuffed with forgotten hobbies.
type: landmark
within: Yrisiriel Forest
description: |
  Centuries of pruning, potions and spells have warped these trees into mansions that only an
  [[races/elf|elf]] can comfortably find a way round. Most form a loose city, each just in sight of
  a few others; some stand alone in the woods.

  The rooms hold the owner's projects, current and otherwise, and a sealed door was sealed for a
  reason. An empty hall may be forgotten, or its owner may simply have popped out some decades ago.
