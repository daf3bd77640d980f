kind: place
name: Plunder Port
keywords: [buccaneers, harbour, fence, stolen goods, peg leg, black market, pirate town]
source: pages 45–46
summary: A pirate haven turned orderly trading city, on the largest island of the Swarm.
type: settlement
within: The Swarm
hexes: ["0214"]
description: |
  The place to unload awkward loot, or to be fitted for a new leg. Trade in this small, tidy city
  has two rules: keep proper records, and sell nothing that directly harms the residents. The
  drinking age for grog is twelve.

  - **Where:** On the biggest island of [[places/swarm|the Swarm]], off the south-west coast.
  - **People:** The pirates' descendants, who have kept the clothes, the swagger and the accent and
    taken office jobs.
  - **Rule:** An elected Governor.
  - **Trouble:** Passing ships are taxed by the city's own fleet, which still flies the skull. Going
    round means the open ocean. [[Jelly Corsair|Jelly Corsairs]] hunt nearby.
