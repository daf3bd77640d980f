kind: place
name: The Swarm
aliases:
  - Swarm Islands
keywords: [archipelago, isles, pirate islands, island chain]
source: pages 39, 45–46
summary: A scatter of south-western islands, home to Plunder Port and the Jelly Corsairs.
type: island
within: Ludor
hexes: ["0115", "0117", "0214-0216", "0218", "0417"]
terrain: forest
description: |
  Many small islands. The bigger ones are beach outside and forest inside, with peculiar plants and
  animals; the least are bare rock.

  - **Where:** Off the south-west coast.
  - **People:** [[Plunder Port]] is the one real town. A few monasteries and colleges enjoy the
    isolation, including the [[Phlogistonic Symposium]] on [[Ablarang]].
  - **Rule:** Plunder Port, on paper.
  - **Trouble:** The Port's tax ships, and the [[Jelly Corsair|Jelly Corsairs]], who raid from giant
    jellyfish. Their founder, [[Captain Balboa]], is said to command still: a skeleton in a frock
    coat, afloat inside an enormous jelly.
