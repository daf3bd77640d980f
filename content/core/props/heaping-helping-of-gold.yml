kind: prop
name: Heaping Helping of Gold
keywords: [gold pile, mound, riches]
source: page 9
summary: >-
  Spent a scoop at a time: each rank burned gives an Upshift on a trade.
type: slow burn
named_only: true
description: |
  The GM picks its rank. We make it a Slow Burn [[Props|Prop]], like the [[Big Heap of Jewels]].
