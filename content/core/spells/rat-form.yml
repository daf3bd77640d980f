kind: spell
name: Rat Form
keywords: [polymorph, transform, turn into an animal, shapechange, rodent, shapeshift, transmute]
source: page 67, as a scroll
summary: Turns one person into a rat for a scene.
tradition: thaumaturgy
description: |
  The subject is a [[Rat|rat]] until the scene ends or the caster relents. An unwilling one resists
  with toughness of body, of mind or both.

  A Good scroll of it lies in [[The Little Shrine of Doom]].
errata: |
  The book has it only as a [[Scroll of Rat Form]]. A character may learn it if the GM agrees.
