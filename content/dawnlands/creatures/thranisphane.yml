kind: creature
name: Thranisphane
aliases:
  - Thranisphane the Twice-Killed
tags: [undead]
source: "The Cauldron and the Tomb of Thranisphane, 14 March 2012"
summary: A wicked dead king, pinned to a red glass throne, who knows much and sometimes lies.
found_in: [Tomb of Thranisphane]
description: |
  After his first death he killed his children and ruled High Kaddish for another ten years. The
  [[Black Eagle Tribe]] saw to the second, and fixed him to his seat by wrist and ankle with pins
  that cannot be broken. He gets up when the world ends, as Lord of the Dead. Meanwhile he answers
  shouted questions if he feels like it. To approach him is death.
