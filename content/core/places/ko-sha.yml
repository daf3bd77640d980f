kind: place
name: Ko-Sha
source: page 44
summary: >-
  The world's biggest city by its own account: a west-coast city-state that sells everything.
type: settlement
within: Ludor
description: |
  A crush of narrow streets in which nearly anything can be bought, not always new. Adventurers find
  work at the [[Classic Inn]].

  - **Where:** On the west coast, at the [[Bay of Wush]]. [[Orthedia]] lies to the north and east.
  - **People:** Streetwise. They know which corners to avoid, at what hour, and whom not to annoy.
  - **Rule:** Once a kingdom, now loosely democratic. The Steward, Humphrey Abelard, answers to the
    [[Council of Bastards]], and keeps it too busy arguing to ask him anything.
  - **Trouble:** City politics, the wrong street at the wrong time, and the small-time crooks of
    [[Fiddler Street]].
