kind: place
name: Treehalls
aliases:
  - Tree Halls
keywords: [treehouse, elf house, elf city, tree dwelling]
source: page 48
summary: Elven palaces grown inside living trees, and stuffed with forgotten hobbies.
type: landmark
within: Yrisiriel Forest
description: |
  An [[races/elf|elf's]] home is a living tree, reshaped over centuries with blade, potion and
  spell. Treat one as a dungeon: the layout disorients other races, and each room holds an
  experiment, which may have been breeding since the door was sealed.

  Most stand in a loose city, each in sight of a few others; some are off in the woods. Many are
  empty, but an absent owner still counts as living there.
