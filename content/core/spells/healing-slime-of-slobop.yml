kind: spell
name: Healing Slime of Slobop
aliases: [Healing Slime]
tags: [healing]
source: pages 50–51
summary: The caster's hands and feet ooze a goo that treats wounds and diseases.
tradition: miracle
god: Slobop
description: |
  It is good for most complaints. As magical aid it works at once, adding its modifier to the Damage
  Ranks [[Recovery|recovered]].

  The patient is left sticky and rather smelly, and takes a downshift on many social rolls for a
  scene or longer. [[Tibbir]] dispenses it.
