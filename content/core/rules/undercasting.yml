kind: rule
name: Undercasting
aliases:
  - undercast
  - casting at a lower rank
  - casting options
  - weaker spell
keywords: [downcast, cantrip, lower level, reduce fatigue, hold back, safer casting, less power,
  minor spell, petty magic, low-power spell, conserve energy, avoid fatigue, scale down spell,
  tone it down, parlour trick, cheap casting]
source: page 31
summary: >-
  Cast at a lower rank: it sets the effect, the casting modifier and the fatigue target number, but
  you roll for fatigue with your full rank.
topic: Magic
charts:
  - magic-effects
description: |
  The sensible way to do small magic, and the reason that old magi are not always out of breath.

  **Example.** You cast an Expert spell at Average. It has Average [[Casting|limits]] and adds 0 to
  the casting roll. The [[Fatigue]] check is 2d6+4 against 7, so only a double 1 fails.
