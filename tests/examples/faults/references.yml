kind: creature
name: Eel
found_in: [Kadnik, Goblin, Nowhere At All]
#> 12 error[unknown-reference] there is no place called Kadnik
#>   did you mean `Kadink`?
#> 20 error[unknown-reference] there is no place called Goblin
#>   Goblin is a creature, and this field takes a place
#> 28 error[unknown-reference] there is no place called Nowhere At All
#>   add an entry with `name: Nowhere At All`, or remove the reference
strengths: [Good Teeth, Good Small]
#> 25 error[missing-quality] Small comes with a Weakness of the same name
#>   add `Poor Small` to `weaknesses`
moves:
  - name: Bite
    qualities: [Teeht, Small, Small]
#> 17 error[invalid-move] Eel has no Teeht to add to Bite
#>   did you mean `Teeth`?
#> 31 error[invalid-move] Bite adds Small twice
#>   remove one
description: |
  It lives near
  the [[Swarm]], eats [[Gobiln|goblins]], and fears [[Eel King]].
#> 9 error[ambiguous-reference] Swarm could mean 2 entries
#>   write `[[places/the-swarm|Swarm]]` or `[[qualities/swarm|Swarm]]`
#> 25 warning[broken-link] there is no note, entry or file called Gobiln
#>   did you mean `Goblin`?
#> 55 error[secret-leak] Eel King is secret, and this would show it to the players
#>   move this into `gm_notes`, or give this entry `secret: true` too
  A `[[link]]` in code is no link.
---
kind: creature
name: Eel King
secret: true
extends: Goblin
without: [Cowardy]
#> 11 error[invalid-without] Goblin has no Cowardy to do without
#>   did you mean `Cowardly`?
---
kind: creature
name: EEL
#> 7 error[duplicate-entry] EEL and Eel are both at `tuesday/creatures/eel`
#>   the other is in content/tuesday/entry.yml, line 2
#>   rename one, or give it an id of its own, such as `id: eel-2`
