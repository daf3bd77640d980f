kind: rule
name: Werecreatures
aliases:
  - lycanthropy
  - lycanthrope
  - werewolf
  - silver
  - infection
keywords: [shapeshifter, full moon, bitten, curse, wererat, turn into a wolf, wolfman, werebeast,
  werebear, therianthrope, contagious bite, am i infected, silvered weapon, cure lycanthropy,
  moon curse, skinchanger]
source: page 59
summary: >-
  After each scene of exposure, before recovery, the GM secretly rolls the victim's resistance
  against 7. Failure begins the change. Silver hurts them.
topic: Creatures
description: |
  Lycanthropes are thought to be left over from old experiments in making better soldiers and
  labourers. They pass for human, and their wounds are sometimes catching.

  - The secret roll adds Qualities that resist infection or magical transformation.
  - The change is gradual, leaving time to look for a magical cure.
  - [[Nansin]] detests them. Her full moon forces them into their true shape, and silver is her
    metal.
  - The [[Weremantis]] and the [[Wereplatypus]] both have Expert
    [[qualities/damage-resistance|Damage Resistance]], which is no use against silver.
