kind: place
name: Helongor
aliases:
  - Grass Sea
keywords: [steppe, plains, nomads, prairie, pasture, weasel country, herdsmen]
source: pages 42–43
summary: Eastern grassland of proud herders, patrolled by warriors on giant weasels.
type: region
within: Ludor
hexes: ["1706-1707", "1709", "1806-1810", "1906-1909", "2007-2008"]
terrain: plain
description: |
  Open grass and low hills, with scattered villages and two or so small towns of carved timber.

  - **Where:** East of the [[Messy Mountains]].
  - **People:** The Helongorim: blunt farmers and herders who like drinking, singing and trials of
    strength, and have no time for magic. They all but worship the [[Giant Weasel|giant weasel]]. To
    call someone a weasel is a compliment.
  - **Rule:** Loose. The people rarely unite, and a big gathering means a brawl. The
    [[Weasel Riders of Helongor|Weasel Riders]] are the elite.
  - **Trouble:** Slighted honour, brawls, and patrols that distrust strangers and [[races/orc|orcs]]
    most of all. Never hurt a weasel.
