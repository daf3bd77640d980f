kind: prop
name: Wand of Ass Frying
keywords: [butt, arse, scorch, backside]
source: page 28
summary: A wand whose power can be used once a session.
type: plot point
arcane: true
description: |
  The book's example of a Plot Point [[Props|Prop]] with an active power. Its rank and exact effect
  are left to the GM, though the name offers a lead. A user must first [[Enchanting|attune]] to it.
