kind: race
name: Orc
aliases: [Ork, Orcish]
keywords: [playable, greenskin, brute, pig-faced, elf hunter, scent]
tags: [humanoid]
source: pages 16–17
summary: A brawny, keen-nosed survivor, made to hunt elves and now at a loose end.
found_in: [Ludor]
strengths:
  - name: Brawn
    use: mod
    note: Using your muscles, in a burst or all day, or displaying them to make a point.
  - name: Keen Senses
    use: mod
    note: >-
      Most rolls to notice things. To detect or track an [[races/elf|elf]], add the target number
      in place of the modifier.
  - name: Survival
    use: mod
    note: Living rough in the wild with next to no kit.
weaknesses:
  - name: Ignorant
    use: mod
    note: Puzzles, book learning and other brainwork.
  - name: Uncouth
    use: mod
    note: Etiquette, first impressions, and passing in polite society.
  - name: Vulnerable Senses
    use: mod
    note: Withstanding glare, stench and other assaults on the senses. Full sun is unwelcome.
description: |
  A few of the gods, finding the world overstocked with [[races/elf|elves]], designed something
  hairy and snouted to deal with it. An elf stays dead only if there is nothing left, so orcs
  probably ate their work (or burnt it, at a squeamish table). They are unschooled, but no fools.

  That cull, the Great Blood, ended long ago, and no further instructions have come. Some bands
  still roam and hunt. Others have merged into settled "parties" and are assembling a civilisation
  from the accessories inwards.

  An orc takes Good [+2] Orc and Poor [-2] Orc: see [[Racial Qualities]].
