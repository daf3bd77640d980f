kind: organisation
name: Temple of Slobop
keywords: [church, frog worshippers, toad priests, frog cult, frog clerics, swamp religion]
source: page 50
summary: The priesthood of Slobop the Frog God.
type: arcane
tradition:
  - miracle
god: Slobop
teaches:
  - Channel the Divine Frog Nature
  - Healing Slime of Slobop
description: |
  The clergy of [[Slobop]], known to us through [[Tibbir]] of [[Kadink]]. If he is typical, they
  dress in something like frog skin, take on a frog's abilities at need, and heal by means of a
  slime that patients are too ill to refuse. A priest needs [[Ordination]].
