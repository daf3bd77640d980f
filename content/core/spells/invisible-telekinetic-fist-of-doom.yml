kind: spell
name: Invisible Telekinetic Fist of Doom
tags: [attack]
aliases: [Fist of Doom, Telekinetic Fist]
keywords: [magic missile, force punch, undodgeable, psychic punch, phantom fist]
source: page 31
summary: An unseen blow, against which agility and quick reactions are no defence.
description: |
  Nobody can dodge what they cannot see, so Qualities such as [[Agile]] and [[Lightning Reflexes]]
  add nothing against it. The book offers it as a lesson in why magic is dangerous: few victims have
  a Quality that applies.
