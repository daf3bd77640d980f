kind: place
name: Mossy Mountains
source: page 42
summary: A range of dreary pools beside the Messy Mountains.
type: mountains
within: Ludor
description: |
  Cross the [[Messy Mountains]] from the [[Musty Mountains]] and you arrive here, among cheerless
  standing water.
