kind: prop
name: Healing Potion
aliases:
  - Potion of Healing
keywords: [health potion, elixir, cure wounds, tonic, restorative, healing draught]
source: page 28
summary: Adds its modifier to the ranks you recover, once.
type: one-shot
arcane: true
description: |
  One of the book's examples of a One-Shot [[Props|Prop]]; the GM picks its rank. As magical aid, it
  speeds [[Recovery]] at once, even mid-scene.
