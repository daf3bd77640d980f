kind: place
name: Ko-Sha
keywords: [biggest city, metropolis, big city, urban, home base, starting city]
source: page 44
summary: >-
  A west-coast city-state, reputedly the world's largest, and the place to shop or find work.
type: settlement
within: Ludor
hexes: ["0508"]
terrain: town
description: |
  Crowded streets, and the likeliest market for whatever the party needs. Try [[the Hive]] for
  crafts, [[Godsyard]] for priests and the [[Classic Inn]] for work.

  - **Where:** On the west coast, at the [[Bay of Wush]]. [[Orthedia]] lies to the north and east.
  - **People:** Streetwise. If the locals all cross the road, cross it.
  - **Rule:** Once a kingdom, now loosely democratic. The Steward, [[Humphrey Abelard]], answers to
    the [[Council of Bastards]], and keeps it too busy arguing to ask him anything.
  - **Trouble:** City politics, the wrong street at the wrong time, and the small-time crooks of
    [[Fiddler Street]].
