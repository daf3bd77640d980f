kind: place
name: Messy Mountains
keywords: [giants homeland, central range, giant peaks]
source: page 42
summary: Giant country between the Musty and Mossy ranges, west of Helongor.
type: mountains
within: Ludor
hexes: ["1507-1508", "1607-1608", "1708"]
terrain: mountains
description: |
  The middle one of three ranges that it is unwise to mishear directions to, with the
  [[Musty Mountains]] on one side and the [[Mossy Mountains]] on the other. Giants roam it, the
  abandoned [[Challenger Hold]] is beneath it, and [[Helongor]] lies to the east.
