kind: creature
name: Arch-Devil
tags: [devil]
source: "Places to Go: The Wastes, 18 March 2012"
summary: Killed halfway through a portal; the 15 m that arrived are rotting, and valuable.
found_in: [Plugged Portal]
description: |
  [[The Joyous]] hoped that it would lead them against Kaddish. It lies prone: four arms, dark blue
  flesh and a hide of horned bone that gnostics, smiths and collectors all covet. Cutting it up
  frees the [[Lesser Devil|lesser devils]] behind.
