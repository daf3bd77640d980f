kind: character
name: Marl Tussock
race: Elf
fortune: 6
#> 10 error[fortune-limit] an Elf is Luckless, so Fortune runs from 0 to 5
#>   write `fortune: 5`
favour: {Slobop: -11, Slobbop: 1, Mirelda: 2}
#> 10 error[favour-limit] Favour runs from -10 to +10
#>   write `Slobop: -10`
#> 23 error[unknown-reference] there is no god called Slobbop
#>   did you mean `Slobop`?
#> 35 warning[undefined-entry] there is no god called Mirelda yet
#>   if you made it up, add a file with: ⏎ kind: god ⏎ name: Mirelda ⏎ estate: Wild  # or Hearth, College, Sanctum
virtu: Patient
#> 1 error[unknown-key] there is no field called `virtu` here
#>   did you mean `virtue`?
strengths:
#> 1 error[missing-quality] Marl Tussock has no Homeland
#>   add one, such as `- Good Homeland: Kadink`; it is free
#> 1 error[missing-quality] Marl Tussock lacks the racial Strength of an Elf
#>   add `- Good Elf`; it is free
  - Good Organisation: The Hidden Hand
#> 5 error[organisation-requirement] every member of The Hidden Hand has a stealth Quality (page 47)
#>   take one, such as Stealth, Spy, Sneak or Thief
#>   if one of its Qualities counts, give that `tags: [stealth]`
  - Good Dwarf
#> 5 error[wrong-race] Marl Tussock is an Elf, not a Dwarf
#>   remove it, or change `race`
  - Expert [+4] Fencing
#> 5 error[start-limit] Fencing is learned, so it starts at Good at most
#>   write `Good [+2] Fencing`, and spend the freed rank on another Quality
  - Master Strnog
#> 5 error[start-limit] Strnog is learned, so it starts at Good at most
#>   write `Good [+2] Strnog`, and spend the freed 2 ranks on another Quality
#>   did you mean `Strong`?
  - Average Herbalist
#> 5 error[rank-invalid] Herbalist is no power, so its first rank is Good
#>   write `Good [+2] Herbalist`, or remove it: everyone is Average at it
  - Average Pyrotechnics*
#> 5 error[rank-budget] Marl Tussock spends 7 ranks, and level 1 gives 5
#>   lower or remove Qualities to save 2 ranks
#>   they cost: Fencing 2, Strnog 3, Pyrotechnics 1, Healing Slime of Slobop 1
  - Average Healing Slime of Slobop
#> 5 error[arcane-untrained] Pyrotechnics and Healing Slime of Slobop are Arcane, and Marl Tussock is in no Arcane organisation
#>   join one, or keep just one of these, which the GM may allow
#> 5 warning[ordination-missing] Healing Slime of Slobop is a miracle of Slobop, to whom Marl Tussock is not ordained
#>   add `- Good Ordination* (Slobop)`
weaknesses:
#> 1 error[missing-quality] Marl Tussock has no Weakness of their own
#>   add one to `weaknesses`, such as `- Poor Vain`
#>   racial, Size and Mark Weaknesses do not count
  - Poor Elf
---
kind: character
name: Three Masters
race: Human
level: 3
#> 8 error[level-limit] no career reaches this sheet by level 3: it needs 5 ranks bought at the start, where only 3 could have been
#>   each level gives 2 ranks, to different Qualities; move 2 ranks from the highest Qualities to new ones
strengths:
  - Good Homeland: Kadink
  - Good Organisation: Draymar's Dregs
  - Good Jolly
  - Master Fencing
  - Master Riding
  - Master Stealth
weaknesses: [Poor Vain]
---
kind: character
name: Hasty
race: Human
level: 2
strengths:
#> 1 warning[ranks-unspent] Hasty has spent 3 of 7 ranks
#>   spend 4 more: a new Quality at Good costs 1
  - Good Homeland: Kadink
  - Good Organisation: Tinkers' Guild
  - Master Fencing
#> 5 error[level-limit] Fencing starts at Good at most and rises once a level, so it is Expert at most by level 2
#>   write `Expert [+4] Fencing`
  - {quality: Good Whittling, tags: [craft]}
#> 15 warning[unconfirmed-type] only this sheet gives Whittling `tags: [craft]`, and it is legal only if that is so
#>   if the GM agrees, add it to the catalogue, in a file with: ⏎ kind: quality ⏎ name: Whittling ⏎ tags: [craft]
weaknesses: [Poor Vain]
