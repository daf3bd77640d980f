kind: organisation
name: Knights of the Argent Cube
aliases:
  - Argent Cube
  - Tin Turtles
source: page 45
summary: Orthedia's elite noble cavalry, in full plate and carrying every weapon that helps.
type: martial
base: Orthedia
requires:
  - tag: fighting
  - quality: Riding
suggests:
  - Powerful attacks and mounted combat
  - Wealth
  - Armour as a Quality, and perhaps a weapon
description: |
  Hardly anyone else in the Realms wears full plate. These aristocrats of [[Orthedia]] fight mounted
  or on foot, and pick their kit purely for damage: typically a greatsword, with a shield and a
  smaller weapon or two in reserve.

  They are slow to turn and slow on the uptake, and mercenaries call them tin turtles, though never
  from in front of a charge. Armour only affects rolls if it is taken as a Quality (see
  [[rules/gear|Gear]]).
