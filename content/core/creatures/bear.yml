kind: creature
name: Bear
aliases: [Brown Bear]
keywords: [grizzly, bruin, ursine, woodland predator, forest animal]
tags: [animal]
source: page 54
summary: Big, very strong and content to be left alone; worse once it feels threatened.
found_in: [Ludor]
strengths:
  - Good [+2] Large
  - Good [+2] Scavenger
  - Good [+2] Predator
  - Expert [+4] Strong
  - Good [+2] Dangerous When Roused
weaknesses:
  - Poor [-2] Large
moves:
  - name: Maul, roused
    use: attack
    qualities: [Large, Predator, Strong, Dangerous When Roused]
    note: When attacked or threatened.
  - name: Maul
    use: attack
    qualities: [Large, Predator, Strong]
  - name: Against blows
    use: defence
    qualities: [Large, Scavenger]
  - name: Against missiles
    use: defence
    qualities: [Scavenger, Poor Large]
    note: From smaller foes.
description: |
  The brown bear lives in wooded and hilly country over most of [[Ludor]], and has no quarrel with
  anyone until they supply one. Villages in [[Valharia]] keep tame ones to wrestle with. These
  stats do not cover the little yellow Honey Bears in the east of [[Orthedia]].
