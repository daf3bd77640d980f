kind: place
name: Norwast
keywords: [arctic, tundra, ice, polar, glacier, frozen wastes, snowfields]
source: pages 49, 58–59
summary: The frozen far north, left to the Tundra Cats and the undead Wizen.
type: region
within: Ludor
hexes: ["0902", "1001-1003", "1101-1103", "1201-1203", "1302-1303", "1402"]
terrain: ice
description: |
  Ice and snow, beyond what humans can live in.

  - **Where:** The far north, with [[Valharia]] to the west and [[Scata]] to the east.
  - **People:** Nobody living. The [[Wizen]] are walking dead who kept their wits and came here to
    be left alone.
  - **Trouble:** The cold, and the clever, far-seeing [[Tundra Cat|Tundra Cats]], who hate the
    Wizen. Rumour speaks of a Wizen fortress, and fears an invasion. The fortress is real: rock and
    ice, at an address that they do not give out.
