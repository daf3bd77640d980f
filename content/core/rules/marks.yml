kind: rule
name: Marks
aliases:
  - Favour Fallout
  - Favor Fallout
  - divine mark
  - god-touched
keywords: [maximum Favour, too much Favour, above 10, over the cap, stigmata, chosen of a god,
  divine brand, birthmark, halo, sign from god, favour overflow, excess favour, holy tattoo,
  blessed appearance, glowing skin]
source: pages 32–33
summary: >-
  Favour gained beyond +10 may become a Mark (a visible Good and Poor pair of Qualities, one per
  god) or lift a friendly god's Favour from 0 to 1.
topic: Favour
description: |
  [[Favour]] stops at +10, but a delighted god has two other ways to show it.

  - A **Mark** is a bodily sign of the god's attention, helpful at some times and awkward at others.
    People who see it can guess whom you serve. It is permanent, though its look may change with
    your Favour.
  - **Recognition** is a good word put in with a friendly god, with whom you go from 0 Favour to 1.

  **Example.** A favourite of [[Shamutu]] might glow faintly: Good for reading in bed, Poor for
  burglary.
errata: |
  The book names no price for a Mark, so we make the pair free: it costs no ranks. Its Poor half
  does not count as the Weakness that every character must choose.
