kind: prop
name: Gold and Jewels
aliases:
  - Treasure Hoard
keywords: [trove, riches, booty]
source: page 28
summary: The contents of a treasure vault, good for four Upshifts when paying for things.
rank: Expert
type: slow burn
description: |
  What a dungeon's whole hoard comes to as a [[Props|Prop]]. Nobody has to count it, and the party
  may hold it in common.
errata: |
  The book gives it no type. We make it a Slow Burn, like the [[Big Heap of Jewels]] on the same
  page.
