kind: creature
name: Deadbat
aliases: [Dead Bat, Undead Bloodbat]
keywords: [zombie bat, reanimated bat, flying undead, corpse bat]
tags: [undead, monster]
source: page 66
summary: "A bloodbat raised from the dead: stronger, slower, and no minion."
extends: Bloodbat
found_in: [Shrine of Azanüt]
strengths:
  - Good [+2] Dead*
  - Good [+2] Strong
weaknesses:
  - Poor [-2] Slow
  - Poor [-2] Stupid
moves:
  - name: Proboscis
    use: attack
    qualities: [Predator, Sharp Proboscis, Strong]
  - name: Against blows
    use: defence
    qualities: [Flight, Dead, Poor Small, Poor Slow]
    note: From larger foes.
  - name: Against missiles
    use: defence
    qualities: [Small, Flight, Dead, Poor Slow]
  - name: Cling
    use: other
    qualities: [Grasping Legs, Strong]
    note: Against being pulled off.
  - name: Against poison or sleep
    use: defence
    qualities:
      - {quality: Dead, adds: target number}
    note: Also pain, disease, life drain, death magic.
description: |
  [[Killian Blackstar]] wastes nothing. His men killed two [[Bloodbat|bloodbats]] on the way into
  the shrine, and he recycled both with [[spells/create-undead|Create Undead]]. Only the sword cuts
  give them away, and death has not put them off their food. Run them in full, not as
  [[Minions|minions]].
