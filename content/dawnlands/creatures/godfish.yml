kind: creature
name: Godfish
aliases:
  - Ab-Xal-Inth
tags: [monster]
source: "Places to Go: The Cauldron, 16 March 2012"
summary: A psychic, megalomaniac fish that enslaves whatever drinks at its lake.
found_in: [Cauldron Lake]
description: |
  Ab-Xal-Inth, to use its temple name, was smuggled here by the Men from Across the Desert. What it
  wants is beyond mortals. The [[Mad Hermit]] keeps sending people to kill it, which is how it gets
  many of its staff.
