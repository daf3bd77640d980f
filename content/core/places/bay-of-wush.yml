kind: place
name: Bay of Wush
aliases:
  - Wush
keywords: [beach, gulf, seashore, wreck coast]
source: page 44
summary: The great west-coast bay near which Ko-Sha stands.
type: water
within: Ludor
hexes: ["0309-0310", "0408-0410"]
terrain: water
description: |
  The sands near [[Ko-Sha]] get both shipwrecks and mutant beasts. The [[Beachcombers' Guild]], in
  orange, heads towards the first and away from the second.
