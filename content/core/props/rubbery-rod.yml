kind: prop
name: Rubbery Rod
aliases:
  - Tentacle Sceptre
  - Tentacle Scepter
keywords: [madness, insanity, squid staff, octopus]
source: page 67
summary: Once a session, all who see the bearer's face must resist (9) or go mad for a scene.
rank: Good
type: plot point
arcane: true
holds: Deranging Delineation of Klu
found_in:
  - Shrine of Azanüt
description: |
  A green, tentacle-shaped sceptre of [[Wochilat]] rubber, found by finishing the search of the
  shrine's final chamber.

  Its miracle, the [[Deranging Delineation of Klu]], masks the user's head with that of [[Azanüt]]'s
  lieutenant. Anyone who gets a proper look, friend or foe, must resist target number 9 or be
  uselessly and perhaps dangerously mad. At Good, that lasts a scene, or an hour by the clock.
  Azanüt's servants may resist with their [[qualities/ordination|Ordination]].

  Learning to use a Plot Point item takes a Good (9) roll to [[Enchanting|attune]].
errata: |
  The book gives the rod no rank of its own. We use that of the miracle it holds.
