kind: place
name: Musty Mountains
keywords: [dragon lair, smoking peaks, vents, geothermal]
source: pages 42, 55
summary: A range of sleeping, steaming volcanoes, favoured by red dragons.
type: mountains
within: Ludor
hexes: ["1405", "1505-1506", "1605-1606"]
terrain: mountains
description: |
  These dormant volcanoes next to the [[Messy Mountains]] give off fumes, and attract
  [[creatures/dragon|dragons]] of the red, fire-breathing sort.
