kind: prop
name: Ring of Spider Summoning
aliases:
  - Spider Ring
keywords: [arachnid, cobweb, pet spider]
source: page 66
summary: Once a session, calls up a dog-sized Expert spider for a scene.
rank: Expert
type: plot point
arcane: true
holds: Spider Summoning
found_in:
  - Shrine of Azanüt
description: |
  A silver ring, its black stone caged in a silver web: an optional find in the drawer of the
  library desk.

  The [[Summoned Spider]] obeys simple orders, and has Expert [+4] Spider for biting, climbing,
  web-spinning and the like. The same spider comes every time, whatever befell it last, and it
  remembers how it was treated. For a grimmer game, the ring might call a swarm of ordinary spiders.

  Learning to use a Plot Point item takes a Good (9) roll to [[Enchanting|attune]].
