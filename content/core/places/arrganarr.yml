kind: place
name: Arrganarr
keywords: [wasteland, orcs, dark lords, monster country, evil realm, lava, dark land]
source: pages 41–42
summary: Volcanic badlands full of evil creatures, who trade through the town of Shiny Gate.
type: region
within: Ludor
hexes: ["1208", "1308-1309", "1407-1409"]
terrain: waste
description: |
  Volcanoes and jagged rock, riddled with lairs. It deals with the outside world in minerals, food
  and small comforts, all by way of [[Shiny Gate]].

  - **Where:** Close to the middle of [[Ludor]].
  - **People:** Monsters, each bullying the next size down.
  - **Rule:** Assorted evil overlords, who do not get on.
  - **Trouble:** The peace ends at Shiny Gate's back door. Beyond it, weak visitors are robbed or
    eaten and strong ones get mixed up in the overlords' quarrels. [[McGibbet's]] does the roadside
    catering.
