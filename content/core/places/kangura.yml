kind: place
name: Kangura
keywords: [ziggurats, jungle city, ancient city, academics]
source: page 48
summary: Wochilat's city of learning, and probably the oldest city in the Realms.
type: settlement
within: Wochilat
hexes: ["1118"]
description: |
  White and gold stone, in square houses and stepped pyramids. Scholars come for the
  [[Great Library of Kangura|Great Library]]; adventurers tend to end up in the
  [[Catacombs of Kangura|Catacombs]].
