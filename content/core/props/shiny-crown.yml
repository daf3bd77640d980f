kind: prop
name: Shiny Crown
keywords: [tiara, coronet, diadem, circlet]
source: page 28
summary: Adds its modifier to one trade, and is gone.
type: one-shot
description: |
  One of the book's examples of a One-Shot [[Props|Prop]]; the GM picks its rank. It cannot be a
  Slow Burn, since nobody [[Buying and Selling|gives change]] for a crown.
