kind: spell
name: Breathe Fire
aliases: [Fire Breath, Fire Breathing]
keywords: [burning hands, flamethrower, spit fire, fiery breath, fire eater]
tags: [attack, fire]
source: page 9
summary: Exhales flame at whatever the caster is facing.
named_only: true
description: |
  Roll it as an attack, with range and heat from the [[Magic Effects Table]]. Dragons have
  [[Breath Weapon]] instead.
