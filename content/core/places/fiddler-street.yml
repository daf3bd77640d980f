kind: place
name: Fiddler Street
keywords: [slums, thieves, underworld, pickpockets, criminals, cutpurses, rough neighbourhood,
  crooks]
source: page 44
summary: The home of petty crime in Ko-Sha.
type: district
within: Ko-Sha
description: |
  Small-time [[Ko-Sha]] villainy is concentrated here. Count your change, then your pockets.
