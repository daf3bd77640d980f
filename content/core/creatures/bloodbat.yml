kind: creature
name: Bloodbat
aliases: [Blood Bat]
keywords: [stirge, vampire bat, bloodsucker, blood drain, flying leech, flying pest]
tags: [animal, monster]
source: page 65
summary: A six-legged, bloodsucking bat that stabs and clings; run it as a minion.
found_in: [Shrine of Azanüt]
strengths:
  - Good [+2] Small
  - Good [+2] Predator
  - Good [+2] Flight
  - Good [+2] Sharp Proboscis
  - Good [+2] Grasping Legs
weaknesses:
  - Poor [-2] Small
moves:
  - name: Proboscis
    use: attack
    qualities: [Predator, Sharp Proboscis]
  - name: Against blows
    use: defence
    qualities: [Flight, Poor Small]
    note: From larger foes.
  - name: Against missiles
    use: defence
    qualities: [Small, Flight]
  - name: Cling
    use: other
    qualities: [Grasping Legs]
    note: Against being pulled off.
description: |
  A foot of bat with the legs and table manners of a mosquito. They roost on the upper level in
  [[The Little Shrine of Doom]]: allow three for every two characters, and run them as
  [[Minions|minions]]. They have no loot.
