kind: place
name: Plains of Plap
aliases:
  - Plap
keywords: [falling objects, raining junk, meteors, skyfall, prairie]
source: pages 42, 49
summary: Flat, empty grassland on to which things fall out of the sky.
type: region
within: Ludor
hexes: ["1111", "1210-1214", "1310-1315", "1411-1414", "1512-1513"]
terrain: plain
description: |
  Level grass, grazing herds and their predators. At no set time or place, something drops from
  above: usually humdrum, sometimes huge or strange, once in a while alive. The gods are suspected.
  Whether the things are made new or are missed somewhere is unknown.

  - **Where:** South of the [[League of Groth]], and otherwise bounded by [[Ar-Karap]], [[Wochilat]]
    and [[Tek Wei]].
  - **People:** A couple of native tribes, and camps of hard-up foreigners who sell what lands.
  - **Trouble:** Being underneath. One impact left the crater that holds [[Bynight]].
