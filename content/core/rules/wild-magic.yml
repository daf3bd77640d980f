kind: rule
name: Wild Magic
aliases:
  - magic surge
  - surge
  - miscast
  - going awry
  - spell mishap
  - double 6
keywords: [spell goes wrong, backfire, magical fumble, spell failure, boxcars, two sixes, doubles,
  chaos, critical, natural 12, misfire, botched spell, spell fumble, spell crit, magical accident,
  random magic effect, out of control, snake eyes casting, unintended target, side effects]
source: page 34
summary: >-
  On a thaumaturgic casting roll, double 1 sends the spell awry, and double 6 makes one property of
  the GM's choice 2 ranks greater than intended.
topic: Magic
charts:
  - magic-effects
description: |
  Only [[Thaumaturgy]] runs this risk in ordinary use, though [[Overcasting]] can upset any magic.

  - **Awry:** the wrong target, the opposite effect, or something else that the GM finds
    instructive.
  - **Surge:** the GM picks one fitting column of the Magic Effects Table and reads two rows further
    on.
  - With three or more dice, all of them must show 1, or all 6.
  - Strong local energy flavours the result.

  **Example.** You conjure an Average fog to fill a room, and roll double 6. The area is now Expert:
  a square mile.
