kind: spell
name: Summon the Universal Fire
aliases: [Universal Fire]
keywords: [fireball, fire bolt, blast, explosion, incinerate, hurl flame, fiery orb]
tags: [attack, fire]
source: pages 31, 34
summary: Calls up fire, such as a ball of flame to throw at someone.
tradition: thaumaturgy
description: |
  Roll it as an attack, adding Qualities of intellect such as [[Intelligent]]. The target may dive
  clear with something like [[Agile]].

  The magus [[Thanazimo]] casts it with sulphur and a gold-tipped wand. On his second try he rolls
  double 1, and [[Wild Magic|wild magic]] sets his robes alight.
