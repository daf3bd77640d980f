kind: creature
name: Wereplatypus
tags: [lycanthrope, monster]
source: pages 58–59
summary: A shy, bewildered river werecreature with venomous spurs; silver or magic hurts it best.
found_in: [Ludor]
strengths:
  - Good [+2] Scavenger
  - Good [+2] Strong
  - Good [+2] Endurance
  - Expert [+4] Swimming
  - quality: Good [+2] Blindsight
    note: Its bill senses living things up to about 20 feet away, with or without light.
  - quality: Expert [+4] Damage Resistance* (not vs silver)
    note: >-
      Adds its modifier against mundane physical harm. Silver, enchanted weapons and direct magic
      get past it; physical things that magic has conjured do not.
  - quality: Good [+2] Poisoned Spur
    note: >-
      A damage [[rules/poisons|poison]]: a second helping of ordinary damage, resisted by
      toughness. The venom also carries the curse.
weaknesses:
  - quality: Poor [-2] Confusion
    note: It is unsure what it is for, and open to suggestions.
  - Poor [-2] Slow On Land
moves:
  - name: Spur
    use: attack
    qualities: [Strong]
  - name: Venom
    use: attack
    qualities: [Poisoned Spur]
    note: After a spur lands; against toughness.
  - name: Against weapons
    use: defence
    qualities: [Scavenger, Damage Resistance]
    note: Add Swimming in the water.
  - name: Against silver or magic
    use: defence
    qualities: [Scavenger]
    note: Includes enchanted weapons.
description: |
  The least glamorous of [[Werecreatures|werecreatures]] grows fur, a bill, webbed feet and a flat
  tail, digs a hole in a riverbank, and goes fishing all night. It avoids people and fights only
  when cornered, though a child swimming alone is at some risk. Neighbours grumble about the fish;
  it is the family who hire adventurers.

  The spurs on its wrists and ankles leave a human swollen and in agony for days or weeks, and
  perhaps infected: roll in secret against 7 as the scene ends.
