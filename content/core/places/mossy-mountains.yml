kind: place
name: Mossy Mountains
keywords: [ponds, tarns, stagnant, damp peaks]
source: page 42
summary: A range of dreary pools beside the Messy Mountains.
type: mountains
within: Ludor
hexes: ["1509-1511", "1609-1610"]
terrain: mountains
description: |
  Cross the [[Messy Mountains]] from the [[Musty Mountains]] and you arrive here, among cheerless
  standing water.
