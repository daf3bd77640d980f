kind: creature
name: Eel
strenghts: [Good Swimming]
#> 1 error[unknown-key] there is no field called `strenghts` here
#>   did you mean `strengths`?
colour: green
#> 1 error[unknown-key] there is no field called `colour` here
#>   the fields here are kind, name, id, former_ids, aliases, keywords, tags, summary, description, facts, source, named_only, errata, gm_notes, secret, annotates, picture, pictures, relations, extends, without, strengths, weaknesses, props, moves, found_in, fortune and wants
#>   for a field of your own, write `facts: {Colour: green}`
fortune: lots
#> 10 error[invalid-value] `fortune` takes a whole number
#>   Its Fortune Points. Most creatures have none.
secret: maybe
#> 9 error[invalid-value] `secret` takes `true` or `false`
#>   True leaves the whole entry out of every output unless --gm is given.
summary: [[Goblin]]
#> 10 error[invalid-value] `summary` takes one piece of text
#>   text that starts with a bracket needs quotes: `"[[Goblin]]"`
---
kind: god
name: Mirelda
estate: Harth
#> 9 error[invalid-value] `estate` takes Wild, Hearth, College or Sanctum
#>   did you mean `Hearth`?
name: Mirelda
#> 1 error[duplicate-key] `name` is given twice, here and on line 10
#>   if another entry starts here, put a line with `---` before it
---
kind: creture
#> 7 error[unknown-kind] a creture is not a kind of entry in Questers of the Middle Realms
#>   did you mean `creature`?
#>   the kinds are creature, character, person, party, session, race, god, organisation, spell, quality, prop, hazard, encounter, adventure, place, map, situation, table, names and rule
name: Slip
---
name: No Kind
#> 1 error[missing-key] `kind` is missing
#>   add `kind:`; the kinds are creature, character, person, party, session, race, god, organisation, spell, quality, prop, hazard, encounter, adventure, place, map, situation, table, names and rule
---
kind: place
#> 1 error[missing-key] `name` is missing
#>   add `name:`. What it is called.
---
kind: character
#> 1 error[missing-key] `race` is missing
#>   add `race:`. The name of a race, or a halfbreed written out with its name, parents, strengths and weaknesses.
name: No Race
---
- kind: place
#> 1 error[yaml-syntax] an entry is a set of fields, and this is a list
#>   start with `kind: creature` and `name: Eel`, with a space after each colon
#>   part several entries with a line that has only `---`
---
kind: creature
name: Comma
strengths:
  - {quality: Good Swimming, note: fast, and loud}
#> 42 error[yaml-syntax] a comma ends a value inside `{ }`, so this was cut off from the text before it
#>   write `note: "fast, and loud"`
moves:
  - use: attack
#> 5 error[missing-key] `name` is missing
#>   add `name:`. What the move is called, such as Club or Dodge.
---
kind: organisation
name: Both
requires: [{tag: craft, quality: Riding}, stealth]
#> 12 error[invalid-value] each item of `requires` takes exactly one of tag and quality
#>   change or remove it
#> 43 error[invalid-value] each item of `requires` takes fields of its own
#>   the fields here are tag and quality
---
kind: place
name: "???"
#> 7 error[invalid-value] no address can be made of this, as it has no letters or digits
#>   add `id: my-name`
---
kind: place
name: Refers to the broken
description: See [[Slip]], [[No Kind]], [[No Race]] and [[Eel]].
