kind: creature
name: Linus Vortha Hassan
tags: [person]
source: "Places to Go: Grey Hill Quarry, 25 March 2012"
summary: Runs Grey Hill Quarry for his clan, and has no idea that the workforce has found religion.
found_in: [Grey Hill Quarry]
description: |
  The [[Hassan Clan]]'s man on the spot, with about a hundred living staff and [[Yurch]].
