kind: place
name: Dun Corv
keywords: [scottish capital, fortified city, bogateer headquarters]
source: page 46
summary: Scata's walled lowland capital, and the seat of the Zar-Riy.
type: settlement
within: Scata
hexes: ["1804"]
description: |
  The Zar-Riy governs [[Scata]] from here, to the annoyance of the highlands. The city's temples
  supply the [[Zar-Riy's Bogateers|Bogateers]], whose reunions keep the [[City Guard]] in work.
