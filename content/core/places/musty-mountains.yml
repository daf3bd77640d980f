kind: place
name: Musty Mountains
source: pages 42, 55
summary: A range of sleeping, steaming volcanoes, favoured by red dragons.
type: mountains
within: Ludor
description: |
  These dormant volcanoes next to the [[Messy Mountains]] give off fumes, and attract
  [[creatures/dragon|dragons]] of the red, fire-breathing sort.
