kind: prop
name: Weatherproof Cloak
keywords: [rain, cape, coat, waterproof, raincoat, poncho, oilskin]
source: page 28
summary: Adds +4 whenever keeping out the weather matters.
rank: Expert
type: bonus
description: |
  One of the book's examples of a Bonus [[Props|Prop]]. It is not magical, merely dry inside.
