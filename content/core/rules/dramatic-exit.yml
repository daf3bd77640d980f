kind: rule
name: Dramatic Exit
aliases:
  - sacrifice a Prop
  - destroy a Prop
keywords: [break an item, block a blow, sunder, shield splinters, smash a weapon, give up an item,
  absorb a hit, sword breaks, sacrifice my shield, item saves me, last-ditch defence, shatter,
  weapon breakage, destroy loot, item takes hit, trade an item]
source: page 28
summary: >-
  Lose a Prop for good to add its target number to one defence (Average +7, Good +9, Expert +11),
  even after rolling.
topic: Loot
description: |
  This is the only way that a [[Props|Prop]] can take a blow for you. Explain, believably, how it
  comes to be smashed, dropped or handed over.

  **Example.** An axe comes at you with 15, and you defend with 7. It meets your Good
  [[Evil Silverware]] first: you now have 16, no wound and no candlesticks.
