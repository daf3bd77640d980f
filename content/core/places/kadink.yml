kind: place
name: Kadink
keywords: [wetlands, bayou, fen, bog, paranoia]
source: pages 43, 49, 55, 57
summary: Western swamp country of traders, spies and well-founded suspicion.
type: region
within: Ludor
hexes: ["0509-0510", "0609-0611", "0709-0711", "0810", "0910"]
terrain: swamp
description: |
  Marsh, with a town on each rare dry patch. Villagers work it by punt and on stilts, gathering
  things to eat and things to distil for export.

  - **Where:** In the west, where rivers meet south of [[Orthedia]]. It holds the [[West Shore]] of
    [[Murklemere]] and touches one end of the [[Godsmile Mountains]].
  - **People:** Kadinkians trust nothing, and live for deals, intrigue and scoring off each other.
    The lizardfolk of the deep swamp adore the place, and are generous and forgiving hosts.
  - **Rule:** The book names no ruler. The [[Kadinkian Intelligence Service]] presumably knows.
  - **Trouble:** Venom and teeth underfoot, [[Swamp Shambler|swamp shamblers]] and the odd green
    [[creatures/dragon|dragon]]. Lizardfolk patience does run out: repeat offenders go to the
    mangrope trees, whose slow roots eat meat.
