kind: creature
name: Dog-Clawed Crab
tags: [monster]
source: "Places to Go: The Hill of Release, 15 March 2012"
summary: A giant crab with a dog's head where each claw should be.
found_in: [Hill of Release]
description: |
  The [[Soulforgers]] lately let a batch go. The name is ours.
