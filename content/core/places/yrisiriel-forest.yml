kind: place
name: Yrisiriel Forest
aliases:
  - Yrisiriel
keywords: [elven homeland, elf woods, enchanted forest, magic woodland, sylvan]
source: page 48
summary: "The elves' ancient refuge: beautiful, unspoilt and full of their abandoned experiments."
type: region
within: Ludor
hexes: ["1105-1106", "1205-1207", "1306-1307"]
terrain: forest
description: |
  Ancient, lovely and never farmed. Bring your own firewood, and do not volunteer for anything.

  - **Where:** The book's text does not say. Its map is on page 40.
  - **People:** [[races/elf|Elves]], when they are at home, in widely spaced [[Treehalls]]. Their
    pastimes run to torture and research.
  - **Trouble:** Stray projects, not all of them harmful. Expect two-headed wolves,
    [[creatures/bear|bears]] whose jewelled eyes fire magic, brambles that hop, golems made of
    aphids and pest-killing ornithopters. Some hazards are furniture, and some are places, like the
    [[Cell of Critical Laughter]].
