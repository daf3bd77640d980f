kind: person
name: Captain Balboa
keywords: [pirate leader, skeleton pirate, pirate boss]
source: page 46
summary: The first of the Jelly Corsairs, and still their chief.
found_in: [places/swarm]
relations:
  - {with: Jelly Corsair, stance: leads every}
description: |
  Rumour says that there is nothing left of the Captain but bones and a frock coat, afloat inside
  an enormous jellyfish.
