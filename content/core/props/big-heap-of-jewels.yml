kind: prop
name: Big Heap of Jewels
aliases:
  - Heap of Jewels
keywords: [gems, gemstones, diamonds, rubies, precious stones]
source: page 28
summary: >-
  Spent a handful at a time: each rank burned gives an Upshift on a trade.
type: slow burn
description: |
  The book's example of a Slow Burn [[Props|Prop]]; the GM picks its rank. It is gone once its Poor
  rank has been [[Buying and Selling|spent]].
