kind: session
name: One
date: 2027-01-05
evening: 007
changes:
  - who: Marl Tussock
    fortune: -2
#> 14 error[invalid-change] Marl Tussock has 1 Fortune Point, and cannot spend 2
#>   put any Fortune that was won first in a change before this one
    loses: [Dager]
#> 13 error[invalid-change] Marl Tussock has no Dager to lose
#>   did you mean `Dagger`?
    burns: [Dagger]
#> 13 error[invalid-change] Dagger is no Slow Burn, so it has no ranks to burn
#>   if it is used up, put it under `loses`
    closes: [Vain]
#> 14 error[invalid-change] Marl Tussock has no open Story Hook called Vain
#>   by then it has no open Story Hooks
    damage: {Fencing: +1}
#> 23 error[invalid-change] Marl Tussock has no Strength called Fencing
#>   by then its Strengths include Homeland (Kadink), Organisation (Draymar's Dregs), Jolly, Strong and Agile
    gains: [Good Rope]
#> 13 warning[invalid-prop] Rope does not say how it is used up
#>   write `Good Rope (Bonus)`; the types are Bonus, One-Shot, Plot Point and Slow Burn
    joins: The Lot
#> 12 error[invalid-change] Marl Tussock is already in The Lot
#>   remove `joins`, or the name from the party's `members`
  - who: Marl Tussock
    level_up: {level: 2, gained: [Agile, Organisation]}
#> 42 error[history-training] a level gained alone gives no rank of Organisation (Draymar's Dregs)
#>   say who trained it, with `organisation: NAME`
  - who: Marl Tussock
    level_up: {level: 3, gained: [Riding, Stealth]}
  - who: Marl Tussock
    level_up: {level: 3, gained: [Riding, Stealth]}
#> 23 error[invalid-level-up] Marl Tussock is already level 3
#>   if the sheet or another session has this level, remove it; 4 is next
  - who: Marl Tussock
    level_up:
      level: 5
#> 14 error[invalid-level-up] Marl Tussock is level 3, so the next is 4
#>   give each level a `level_up` of its own, in order of date
      gained:
        - Strong
#> 11 error[invalid-level-up] Strong is Master already
#>   raise another
        - Master Riding
#> 11 error[invalid-level-up] one rank makes Riding Expert [+4]
#>   write `Riding`, with no rank
        - {quality: Stealth, type: innate}
#> 21 error[invalid-level-up] a level gives 2 ranks, not 3
#>   keep it for the next level
#> 21 error[invalid-level-up] a level-up raises Stealth, and cannot change what it is
#>   write `Stealth`, with no `type`, `tags` or `holds`
  - who: Marl Tussock
    marks: {Slobop: Vain}
#> 21 error[invalid-change] Marl Tussock already has Vain
#>   give the Mark a name of its own
  - who: The Lot
    fortune: +1
#> 5 error[invalid-change] The Lot is a party, and `fortune` is for a character
#>   a party takes only `loses`, `gains` and `burns`
  - who: Tibbir
#> 10 error[foreign-change] Tibbir belongs to Rulebook, and a session changes only its own pack
#>   copy the character into this pack, to play it here
    status: dead
  - who: Goblin
#> 10 error[unknown-reference] there is no character or party called Goblin
#>   Goblin is a creature, and this field takes a character or party
    status: dead
---
kind: session
name: Two
date: 2027-01-12
evening: 007
#> 10 error[duplicate-session] Two and One are the same evening
#>   the other is in content/tuesday/entry.yml, line 2
#>   remove one; or, if this began as a copy, remove its `evening`
changes:
  - who: Marl Tussock
    fortune: 2
#> 14 error[unsigned-change] a change needs its sign
#>   write `+2` for a gain or `-2` for a loss, and never the total
    favour: {Slobop: lots}
#> 22 error[unsigned-change] a change is a whole number with a sign
#>   write it as `+2` or `-1`
---
kind: party
name: The Lot
members: [Marl Tussock]
---
kind: character
name: Marl Tussock
race: Human
strengths:
  - Good Homeland: Kadink
  - Good Organisation: Draymar's Dregs
  - Good Jolly
  - Master Strong
  - Expert Agile
weaknesses: [Poor Vain]
props: [Good Dagger (Bonus)]
