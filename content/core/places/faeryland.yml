kind: place
name: Faeryland
aliases:
  - Fairyland
  - Faerieland
keywords: [otherworld, fey realm, fae realm, fairy kingdom, hollow hills]
source: page 56
summary: What the faery homes under Logrin's hills may add up to, if they join.
type: region
within: Logrin
description: |
  A theory more than a country. If each [[creatures/faery|faery]] dwelling in [[Logrin]] is a pocket
  dimension, and if the pockets join up, this is the name for the result. The book commits itself to
  neither, so the map is yours.
