kind: creature
name: Quicksand Horse
tags: [monster]
source: "Places to Go: The Hill of Release, 15 March 2012"
summary: A horse of quicksand, which swallows its rider.
found_in: [Hill of Release]
description: |
  The [[Soulforgers]] lately let a herd go. The name is ours.
