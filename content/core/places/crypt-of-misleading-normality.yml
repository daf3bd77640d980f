kind: place
name: Crypt of Misleading Normality
keywords: [ordinary tomb, example dungeon, mausoleum]
source: page 60
named_only: true
summary: A sample quest's destination, said to hold the Amulet of Ambiguous Puissance.
type: landmark
within: Ludor
description: |
  The book offers it as an example of a goal, and does not say where it is. It probably looks fine.
