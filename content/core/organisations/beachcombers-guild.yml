kind: organisation
name: Beachcombers' Guild
aliases:
  - Beachcombers
keywords: [wreckers, scavengers, looters, flotsam]
source: page 44
summary: Orange-clad salvagers who work the sands near Ko-Sha.
type: guild
base: Bay of Wush
description: |
  They work the [[Bay of Wush]], which they share with mutant beasts. If you are shipwrecked there
  and see someone in orange hurrying towards you, it is not a rescue: members carry coshes.
