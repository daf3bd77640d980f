kind: encounter
name: Bats in the Temple
source: page 65
summary: >-
  Six bloodbat minions in the dark, for a party of four; allow three for every two characters.
place: Shrine of Azanüt
foes:
  - who: Bloodbat
    count: 6
    minions: true
    note: >-
      They attack before the party can look round. Each stabs, clings with its Grasping Legs and
      drinks.
description: |
  The upper chamber in [[The Little Shrine of Doom]]: about 25 feet square and unlit, with statues,
  braziers and an altar to fall over. Ask who is holding the light.

  **To scale:** about one and a half bats a character, so four or five for a party of three, six for
  four, and seven or eight for five. They are [[Minions|minions]].

  They have no loot.
