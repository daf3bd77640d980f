kind: prop
name: Petty Valuables
keywords: [baubles, knick-knacks, swallowed loot]
source: page 64
summary: A swamp shambler's leftovers, good for two Upshifts when paying for things.
rank: Average
type: slow burn
found_in:
  - Polliver
description: |
  Stray coins and trinkets that the [[Swamp Shambler]] could not digest, found in its remains or
  where it sat. Burn a rank for an Upshift on a fitting roll, such as
  [[Buying and Selling|a purchase]]. The second use finishes it.
