kind: prop
name: Scroll of Rat Form
aliases:
  - Rat Form Scroll
keywords: [polymorph, rodent, shapechange, transform]
source: page 67
summary: Turns one person into a rat for a scene, once.
rank: Good
type: one-shot
arcane: true
holds: Rat Form
found_in:
  - Shrine of Azanüt
description: |
  [[Killian Blackstar]]'s party has already turned this up in the final chamber. It is
  [[Thaumaturgy]], and makes one person a [[creatures/rat|rat]] for a scene, or until the caster
  ends it. An unwilling subject resists with toughness of body, mind or both.
