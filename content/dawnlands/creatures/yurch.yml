kind: creature
name: Yurch
tags: [person]
source: "Places to Go: Grey Hill Quarry, 25 March 2012"
summary: A huge corpse-eating ogre, the night-watchman who stops the quarry's undead escaping.
found_in: [Grey Hill Quarry]
description: |
  Employed by [[Linus Vortha Hassan]].
