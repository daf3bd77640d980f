kind: creature
name: Dreamer-of-Darkness
tags: [undead]
source: "Places to Go: Grey Hill Quarry, 25 March 2012"
summary: An elf skeleton who leads the Joyous, and means to murder all Kaddish in its sleep.
cults: [The Joyous]
found_in: [Grey Hill Quarry]
description: |
  She led [[The Joyous|the cult]] in life too. Black fire burns in her sockets, behind what remains
  of her hair. She can read some of the Huthmankexir's runes: see [[The Dreamer's Revenge]].
