kind: prop
name: Wand of Precipitate Micturation
keywords: [pee, urinate, bladder, toilet, wet yourself]
source: page 9
summary: Once a session, gives its victim an urgent reason to be elsewhere.
type: plot point
arcane: true
named_only: true
description: |
  The GM picks its rank, and the victim resists with willpower or toughness. We make it a Plot Point
  [[Props|Prop]], like other wands, so a user must first [[Enchanting|attune]] to it.
