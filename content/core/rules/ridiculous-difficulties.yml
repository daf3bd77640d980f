kind: rule
name: Ridiculous Difficulties
aliases:
  - Improbable
  - Impossible
  - beyond Master
keywords: [harder than Master, hardest, highest difficulty, legendary, epic, superhuman,
  nearly impossible, absurd stunt, one in million, long shot, godlike feat, herculean,
  off the scale, dc 25, dc 19, insanely hard]
source: page 24
summary: >-
  Very rarely, the GM may set a task above Master: Improbable has target number 19, and
  Impossible 25.
topic: Tasks
description: |
  These are difficulties only; no Quality has such a [[Ranks|rank]]. Save them for feats that only
  the absurdly gifted should attempt.

  On two dice, Improbable takes at least +7 and Impossible at least +13, even with a double 6. Bring
  [[Stacking and Teamwork|friends]].
