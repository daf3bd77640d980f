kind: creature
name: Brass Raven
tags: [monster]
source: "Places to Go: The Hill of Release, 15 March 2012"
summary: A raven woven from the legs of brass spiders.
found_in: [Hill of Release]
description: |
  The [[Soulforgers]] lately let a flock go. The name is ours.
