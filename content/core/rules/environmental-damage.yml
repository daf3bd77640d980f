kind: rule
name: Environmental Damage
aliases:
  - falling
  - fall damage
  - drowning
  - burning
  - fire damage
keywords: [cliff, height, lava, acid, suffocation, hold breath, freezing, starvation, thirst,
  exposure, weather, on fire, catch fire, drown, fall, pushed off, off a roof, plummet, underwater,
  smoke inhalation, choking, cave-in, avalanche, extreme heat, frostbite, falling rocks]
source: pages 21, 61
summary: >-
  Fail a roll against a fall, a fire or the like, and take Damage Ranks equal to the amount by which
  you missed the target number.
topic: Damage
description: |
  This is a [[Complicated Tasks|complicated task]] with teeth. Add any Qualities that would help you
  to avoid the harm or to withstand it.

  For choosing the difficulty, and for consequences besides damage, see [[Hazards]].

  **Example.** You dash through a burning barn, an Expert task with target number 11. Your total is
  8, so you take 3 [[Damage and Failure Ranks|Damage Ranks]].
