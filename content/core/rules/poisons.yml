kind: rule
name: Poisons
aliases:
  - venom
  - damage poison
  - faculty poison
  - condition poison
  - antidote
keywords: [toxin, poisoned, drugged, envenomed, resist poison, snake bite, paralysis, cure,
  how long poison lasts, coat a blade, ingested, antivenom, spider bite, scorpion sting,
  spiked drink, tainted food, poisoned arrow, save versus poison, neutralise poison, onset time,
  sedative]
source: page 53
summary: >-
  A poison does extra damage, drains one sort of Quality, or inflicts a condition unless you match
  its target number. Mid-scene, only a poison cure helps.
topic: Creatures
description: |
  - A **damage** poison is a second attack, resisted with toughness.
  - A **faculty** poison puts all its damage on Qualities of one theme, such as strength or the
    senses, and cannot take them below Poor. A victim with no such Quality gains one at Poor until
    they recover.
  - A **condition** poison paralyses, blinds or the like, unless you resist its target number.

  Most take hold at the end of the Turn, or else around the end of the scene. Ordinary healing
  seldom works on them within the scene, and they often count as continuing danger for [[Recovery]]
  for a scene or two afterwards.

  The [[Amphisbaena]] and the [[Wereplatypus]] both have damage poisons.
