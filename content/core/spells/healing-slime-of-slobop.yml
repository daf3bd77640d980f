kind: spell
name: Healing Slime of Slobop
aliases: [Healing Slime]
keywords: [mucus, gunk, frog slime, cure disease]
tags: [healing]
source: page 50
summary: The caster's hands and feet ooze a goo that treats wounds and diseases.
tradition: miracle
god: Slobop
description: |
  It is good for most complaints. As magical aid it works at once, adding its modifier to the Damage
  Ranks [[Recovery|recovered]].

  Whoever is left wearing it takes a downshift on many social rolls for a scene or longer.
  [[Tibbir]] dispenses it.
errata: >-
  The book does not say whether the downshift falls on the patient, the caster or both. At Average
  the modifier is 0; the GM might count it as 1, as the Scroll of Healing on page 66 does.
