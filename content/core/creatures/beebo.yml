kind: creature
name: Beebo
keywords: [lazy guide, cowardly guide, hireling, tracker, local scout]
tags: [person, humanoid]
source: page 64
summary: Polliver's best available swamp guide, who is idle, timid and for hire.
extends: Villager
found_in: [Polliver]
strengths:
  - Good [+2] Swamp Knowledge
moves:
  - name: Find the way
    use: other
    qualities: [Swamp Knowledge]
description: |
  Beebo avoids work and danger, and so is the best guide still at home in [[Polliver]]. For a fee,
  he will lead the party in [[The Little Shrine of Doom]]. He follows the trail without a
  roll, and gives everyone an [[Upshifts and Downshifts|upshift]] against the swamp's hazard.
