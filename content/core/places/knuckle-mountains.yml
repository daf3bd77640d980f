kind: place
name: Knuckle Mountains
aliases:
  - Knuckles
source: pages 42, 45, 47
summary: The northern range that parts Orthedia from Valharia.
type: mountains
within: Ludor
description: |
  [[Orthedia]] ends in the cool southern foothills, and [[Valharia]] begins on the far side. The
  [[races/dwarf|dwarves]] of [[Diogenes Hold]] live underneath.
