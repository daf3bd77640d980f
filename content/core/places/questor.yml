kind: place
name: The Questor
keywords: [submarine, submersible, underwater ship, sub, diving vessel]
source: page 49
summary: The great metal vessel in which dwarves travel the depths of Murklemere.
type: landmark
within: Murklemere
description: |
  [[races/dwarf|Dwarves]] are poor at floating, and the ones in [[Murklemere]] have made a way of
  life of it. They wander the deep water in this, among the [[Squrtle|squrtles]].
