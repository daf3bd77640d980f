kind: prop
name: Pile of Small Change
aliases:
  - Small Change
keywords: [coppers, pennies, loose coins]
source: page 61
summary: >-
  A predator's usual loot: Poor or Average, so one or two Upshifts when paying for things.
type: slow burn
description: |
  What a monster's meals had in their pockets, and the standard small [[Rewards|reward]] for
  searching a lair. The GM makes it Poor (one use) or Average (two).
