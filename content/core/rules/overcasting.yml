kind: rule
name: Overcasting
aliases:
  - overcast
  - casting at a higher rank
  - pushing a spell
keywords: [upcast, above my rank, boost a spell, empower, stronger spell, more powerful,
  beyond the limit, higher level, overcharge, supercharge, overchannel, overreach, amplify a spell,
  heighten spell, stretch a spell, risky casting, exceed my rank]
source: pages 31–32
summary: >-
  Cast one rank higher, for the effect's limits or the casting roll. Success means automatic
  fatigue, and any double sends the spell awry.
topic: Magic
charts:
  - magic-effects
description: |
  For emergencies. Your teachers did warn you.

  - One [[Upshifts and Downshifts|Upshift]] is the most that you can get this way.
  - If the spell works, you take [[Fatigue]] with no check.
  - Any double on the dice gives an unhelpful or dangerous effect in place of the one you wanted,
    and still tires you. That is 1 time in 6 on two dice, and 4 times in 9 on three.
  - The risk applies to [[Miracles]] and [[Mysticism]] as much as to [[Thaumaturgy]].
  - The GM may let a [[Fortune Points|Fortune Point]] avert the mishap. Otherwise, work out the
    details together.
