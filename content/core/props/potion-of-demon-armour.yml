kind: prop
name: Potion of Demon Armour
aliases:
  - Potion of Demon Armor
  - Demon Armour Potion
keywords: [scaly skin, devil potion, tough skin]
source: page 65
summary: Gives +2 against physical injury for a scene, along with Poor Demonic Appearance.
rank: Good
type: one-shot
arcane: true
holds: Demon Armour
found_in:
  - Shrine of Azanüt
description: |
  A little vial of something thick and green, found by an Average (7) search of the second
  storeroom. Those who can read its runes pick out "demon" and "protection", with no hint of which
  is being protected from which.

  The drinker grows scales for a scene, adding +2 to resist physical injury and gaining Poor [−2]
  Demonic Appearance.
