kind: prop
name: Fine Robes
aliases:
  - Killian's Fine Robes
keywords: [gown, vestments, garments]
source: page 66
summary: Killian Blackstar's black robes, worth +2 on one roll, such as a trade.
rank: Good
type: one-shot
found_in:
  - Shrine of Azanüt
description: |
  Black, handsome and at present occupied by [[Killian Blackstar]]. They add +2 once, most obviously
  when [[Buying and Selling|traded]].
