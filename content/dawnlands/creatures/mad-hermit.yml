kind: creature
name: Mad Hermit
tags: [person]
source: "Places to Go: The Cauldron, 16 March 2012"
summary: Immune to all magic, and will lead you to red glass once you have killed the godfish.
found_in: [Hermit's Haunt]
description: |
  He has no other powers, and no explanation for this one. His fee has so far only enlarged the
  [[Godfish]]'s household.
