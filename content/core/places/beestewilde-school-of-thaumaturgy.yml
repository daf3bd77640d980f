kind: place
name: Beestewilde School of Thaumaturgy
aliases:
  - Beestewilde
  - Beestewilde School
source: page 45
summary: The boarding school that turns clever Logrian children into Chartered Magi.
type: landmark
within: Logrin
description: |
  Pupils get a sound schooling, plenty of adventures and class friction, and, as time allows, some
  [[rules/thaumaturgy|thaumaturgy]]. They leave with a licence. There is no other way to become a
  full member of the [[Chartered Magi of Logrin]].
