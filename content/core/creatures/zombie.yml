kind: creature
name: Zombie
aliases: [Walking Dead]
tags: [undead]
source: page 59
summary: A strong, slow, mindless corpse whose mere condition is a hazard.
found_in: [Ludor]
strengths:
  - quality: Good [+2] Dead*
    note: >-
      Adds its modifier against physical injury. Acts as Arcane Resistance, adding its target
      number, against death magic, life drain, sleep, pain, and most poison and disease.
  - Good [+2] Strong
  - quality: Good [+2] State of Decay
    note: >-
      A [[rules/hazards|hazard]] (target number 9) on first getting close, resisted by will and
      constitution. Once a scene, however many zombies there are, unless riper ones arrive.
  - Good [+2] Night Vision
weaknesses:
  - quality: Poor [-2] Dead
    note: Awkward in company.
  - Poor [-2] Stupid
  - Poor [-2] Slow
moves:
  - name: Strike
    use: attack
    qualities: [Strong]
  - name: Against weapons
    use: defence
    qualities: [Dead]
  - name: Against poison or sleep
    use: defence
    qualities:
      - {quality: Dead, adds: target number}
    note: Also pain, disease, life drain and death magic.
description: |
  Magic gets a zombie back on its feet, but does little for the head and nothing for the smell. It
  does as its master says or, lacking one, plods after some leftover urge such as home or revenge.
  For a corpse with opinions, see the [[Wizen]]; to make your own, see
  [[spells/create-undead|Create Undead]].
