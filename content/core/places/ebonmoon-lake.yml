kind: place
name: Ebonmoon Lake
aliases:
  - Lake Ebonmoon
keywords: [rich district, posh neighbourhood, waterfront, elite quarter]
source: page 42
summary: The lake at the bottom of Bynight's crater, ringed by the best addresses.
type: water
within: Bynight
description: |
  Anyone with a house on this shore matters in [[Bynight]].
