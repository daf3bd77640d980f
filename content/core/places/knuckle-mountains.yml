kind: place
name: Knuckle Mountains
aliases:
  - Knuckles
keywords: [northern peaks, border mountains, dwarf mountains]
source: pages 42, 45, 47
summary: The northern range that parts Orthedia from Valharia.
type: mountains
within: Ludor
hexes: ["0505", "0604", "0704", "0804", "0903-0904", "1004"]
terrain: mountains
description: |
  [[Orthedia]] ends in the cool southern foothills, and [[Valharia]] begins on the far side. The
  [[races/dwarf|dwarves]] of [[Diogenes Hold]] live underneath.
