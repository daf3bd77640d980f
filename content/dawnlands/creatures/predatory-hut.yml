kind: creature
name: Predatory Hut
tags: [monster]
source: "Places to Go: The Cauldron, 16 March 2012"
summary: A cottage that smells of roast duck, drugs its guests and chews them in their sleep.
found_in: [Broad Track]
description: |
  A [[Soulforgers|soulforgers']] joke. It cannot move, but grows as large as a hall to fit the
  party. The room is its mouth, the drink in the pitchers is drugged, and the woodpile is dung. Once
  the guests are asleep, ceiling meets floor.

  Watch the roof: some of the tiles are eyelids, and lift when it looks about.
