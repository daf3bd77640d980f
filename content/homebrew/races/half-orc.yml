kind: race
name: Half-Orc
aliases: [Orc-blood]
tags: [humanoid]
source: mentioned on page 17
summary: A half-orc with an orc's muscle, a human's obstinacy and a welcome from neither.
parents: [Orc, Human]
found_in: [Ko-Sha, Shiny Gate, Stone City]
strengths:
  - Brawn
  - name: Dogged
    use: mod
    note: The human side. Keeping at it when tired, frightened or told to go home.
weaknesses:
  - Uncouth
description: |
  Where settled [[races/orc|orcs]] come to town to study civilisation, some of the study is close.
  The children grow up too orcish for the front parlour and too fussy for the camp fire, and find
  work moving heavy things, or people.

  Take Good [+2] Half-Orc and Poor [-2] Half-Orc. The Weakness also covers many social
  dealings with orcs and [[races/human|humans]]. You get no free human Quality, and may not take
  Dogged separately.

  This is one mixture of many: [[Halfbreeds]] has the recipe for others.
