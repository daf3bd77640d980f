kind: organisation
name: Tinkers' Guild
aliases:
  - Tinkers
keywords: [peddlers, pedlars, rumours, hawkers, repairmen, itinerant]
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
  The people to ask for news, the [[Bards' Guild]] being no help. A meal or a bed will buy it, but
  be quick: a Tinker stays only a day or two, mending pans and selling bargains from the last town.
  Complaints about either gossip or goods go to the Guild, which has standards and lawyers.

  Its centres are roving camps, apart from [[the Grand Shack]] in [[Ko-Sha]]. Check for a white
  headscarf or neckerchief before attacking anyone hung about with oddments. That is how you tell a
  Tinker from a magus.
