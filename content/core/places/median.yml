kind: place
name: Median
keywords: [planet, setting, globe, earth, game world, campaign world]
source: pages 3, 5
summary: "The world: short on technology, long on magic, monsters and gods."
type: world
description: |
  Median is run by more gods than anyone can count, none of them infallible, which explains most of
  the wildlife. Magic is everyday stuff and machinery is not.

  Play happens on the continent of [[Ludor]]. The others are blank, and yours to fill.
