kind: prop
name: Visibility Potion
aliases:
  - Potion of Visibility
keywords: [attention, conspicuous, decoy, stare]
source: page 67
summary: For a scene, everyone near the drinker must resist or look at nothing else.
rank: Good
type: one-shot
arcane: true
holds: Visibility
found_in:
  - Shrine of Azanüt
description: |
  Found by finishing the search of the shrine's final chamber. The drinker is impossible to overlook
  for a scene: anyone nearby who fails to resist (Good, target number 9) can watch nothing else.
  Splendid for a diversion, and a blow to anyone who misread the name.
errata: |
  The book gives it no type. We make it a One-Shot, like other potions, and have onlookers resist
  its rank.
