kind: place
name: The Snaggles
keywords: [wild west, frontier, cowboys, gold rush, ravines, gorges, pioneers, badlands, mining]
source: page 49
summary: South-western canyon country of homesteaders, prospectors and hostile wildlife.
type: region
within: Ludor
hexes: ["0413-0414", "0513-0515", "0612-0615"]
terrain: waste
description: |
  Rock, sand and scrub, cut into a maze by gullies and chasms. There are minerals in the cliffs for
  anyone who can climb to them.

  - **Where:** The south-west, on the western slope of the [[Godsmile Mountains]].
  - **People:** A thin scattering of prospectors, and of settlers from all over who wanted a fresh
    start.
  - **Rule:** Barely any. [[Stone City]], the only town, does what it can.
  - **Trouble:** Plenty of things lair in the canyons, and they are not pleased to see you.
