kind: organisation
name: Tinkers' Guild
aliases:
  - Tinkers
source: pages 35, 38
summary: Travelling menders and traders who carry the Realms' news from town to town.
type: guild
base: Ko-Sha
requires:
  - tag: craft
suggests:
  - More crafts
  - Gathering information
  - Fast talking
  - Making a getaway
description: |
  Tinkers began by fixing pans and now deal in whatever was going cheap in the last town. They stay
  a day or two, and will swap news for a meal or a bed, the [[Bards' Guild]] having left that market
  open. The Guild vouches for both goods and gossip, and is well defended in court.

  Its centres are roving camps, apart from [[the Grand Shack]] in [[Ko-Sha]]. Members wear a white
  headscarf or neckerchief, because anyone so hung about with oddments is otherwise liable to be
  attacked as a magus.
