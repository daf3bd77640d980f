kind: prop
name: Ancient Bronze Sword
aliases:
  - Bronze Sword
keywords: [magic sword, magic weapon, antique blade, enchanted blade, old sword]
source: page 65
summary: An enchanted sword that adds +2 whenever it is fought with.
rank: Good
type: bonus
arcane: true
found_in:
  - Shrine of Azanüt
description: |
  The [[Undead Guardian]] is using it, and must be dealt with first. Being enchanted, it gets past
  [[qualities/damage-resistance|Damage Resistance]] and fares better than plain steel against the
  [[qualities/incorporeal|Incorporeal]].
