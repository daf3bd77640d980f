kind: place
name: Stone City
keywords: [frontier town, boomtown, outpost, lawless town]
source: page 49
summary: "The only town in the Snaggles: a small, wooden, unruly trading post."
type: settlement
within: The Snaggles
hexes: ["0514"]
description: |
  It stands in the middle of [[the Snaggles]], where settlers and prospectors come to trade. Both
  halves of the name are ambitions, as is law and order.
