kind: rule
name: Racial Qualities
aliases:
  - racial abilities
  - racial pair
  - racial Strength
  - racial Weakness
  - downshift ability
  - new races
keywords: [ancestry, species, racial traits, racial bonus, non-human, racial features,
  racial modifiers, racial penalty, custom race, homebrew race, lineage, demihuman,
  playable monster, racial power]
source: pages 12, 14
summary: >-
  A non-human has their race as both a Good Strength and a Poor Weakness, free. A human takes a free
  Good personality Quality instead.
topic: Characters
description: |
  Each half of the pair is a bundle of abilities, listed under [[races/elf|Elf]],
  [[races/dwarf|Dwarf]], [[races/orc|Orc]] and [[races/hobling|Hobling]]. They come in three sorts:

  - **MOD:** add the racial Quality's current modifier whenever the ability applies. The GM may
    stretch the list now and then.
  - **Downshift:** do something special by lowering the racial Strength one rank until the next
    scene. It cannot go below Average this way, so Good pays for one use.
  - **Innate:** always on, whatever the current rank.

  Damage to the racial Strength weakens the whole bundle at once. It always starts at Good, and can
  rise by [[Levelling Up]].

  For a **new race**, write its name at Good and at Poor, and agree with the GM what each covers.
  See also [[Halfbreeds]].
