kind: hazard
name: Sleeping Gas
aliases:
  - Knockout Gas
  - Sleep Gas
keywords: [sedative, drugged, fumes, anaesthetic]
source: pages 27, 61
summary: Puts its victims to sleep; if the GM allows no roll, each gains a Fortune Point.
resisted_with: Whatever the GM allows, such as a strong constitution
effect: You fall asleep for a while, and may wake somewhere less convenient.
description: |
  The book's example of a [[Hazards|hazard]] that inflicts a condition. It has no set rank, so pick
  one. If the story needs everyone in the villain's lair by morning, allow no roll and pay each
  victim a [[Fortune Points|Fortune Point]] for the Fickle Finger of Fate.
