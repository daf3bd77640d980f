kind: prop
name: Exotic Mould Collection
aliases:
  - Exotic Mold Collection
keywords: [mildew, fungus, spores, specimens]
source: page 65
summary: Samples from the shrine's books, worth +2 on one trade with the right scholar.
rank: Good
type: one-shot
found_in:
  - Shrine of Azanüt
description: |
  It takes specialist knowledge to see that what has eaten the library is worth more than the
  library. The only market is a student of odd plants and fungi. Such people are hard to find, and
  may have plans for it.
errata: |
  The book gives it no type. We make it a One-Shot, since it is gathered for a single sale.
