kind: creature
name: Star
strengths:
  - *Dead
#> 5 error[yaml-syntax] text that starts with `*` needs quotes
#>   write `- "*Dead"`
#>   the star of an Arcane Quality goes after its name: `Good Dead*`
---
kind: creature
name: Flow
strengths: [Good [+2] Strong]
#> 12 error[yaml-syntax] this list or set of fields is not closed, or something in it needs quotes
#>   put quotes round anything with brackets or commas in it: `["Good [+2] Strong"]`
#>   or write each item on a line of its own, after a dash
---
kind: creature
name: Colons
strengths:
  - Good Elf (MOD: Flawless; DS: Superior)
#> 32 error[yaml-syntax] text with a colon and a space in it needs quotes
#>   write `- "Good Elf (MOD: Flawless; DS: Superior)"`
---
kind: place
name: Bold
summary: **Mind** the step.
#> 10 error[yaml-syntax] text that starts with `*` needs quotes
#>   write `summary: "**Mind** the step."`
---
kind: place
name: Link
summary: [[Goblin]] country.
#> 10 error[yaml-syntax] text that starts with `[` needs quotes
#>   write `summary: "[[Goblin]] country."`
---
kind: place
name: Room #3
#> 7 error[yaml-syntax] ` #` starts a comment, so the rest of this line would be lost
#>   write `name: "Room #3"`
#>   if it is a comment, put a space after the `#`
---
kind: creature
name: Indented
strengths:
  - Good Stealth
    - Good Riding
#> 5 error[yaml-syntax] this item is indented too far, so it joins the one above
#>   line its dash up with the dash above
---
kind: creature
name: Tabbed
strengths:
	- Good Stealth
#> 1 error[yaml-syntax] this line is indented with a tab
#>   replace each tab with two spaces
---
kind: place
name: Colon
summary: Be warned: it floods.
#> 19 error[yaml-syntax] text with a colon and a space in it needs quotes
#>   write `summary: "Be warned: it floods."`
---
kind: place
name: Tight
within:Kadink
#> 1 error[yaml-syntax] a colon needs a space after it
#>   write `within: Kadink`
summary: Damp.
---
kind: creature
name: Ragged
strengths:
    - Good Stealth
  - Good Riding
#> 3 error[yaml-syntax] this line does not line up with those above it
#>   fields that belong together start in one column, and so do the dashes of a list
#>   text that runs over several lines goes, indented, under `field: |`
---
kind: place
name: Quote
summary: "Damp" is the word.
#> 10 error[yaml-syntax] there is more text after the closing quote
#>   write `summary: '"Damp" is the word.'`
---
kind: place
name: Ampersand
summary: &more to come
#> 10 error[yaml-syntax] text that starts with `&` needs quotes
#>   write `summary: "&more to come"`
---
kind: place
name: Question
aliases: [?x]
#> 11 error[yaml-syntax] text that starts with `?` needs quotes
#>   write `"?x"`
---
kind: table
name: Braced link
rows:
  - {roll: 1, result: 2d6 [[Goblin|goblins]], asleep}
#> 23 error[yaml-syntax] inside `{ }`, text with this punctuation needs quotes
#>   write `result: "2d6 [[Goblin|goblins]], asleep"`
---
kind: table
name: Braced comma
dice: 1d2
rows:
  - {roll: 1, result: Stop, drop, roll}
#> 29 error[yaml-syntax] a comma ends a value inside `{ }`, so this was cut off from the text before it
#>   write `result: "Stop, drop, roll"`
  - {roll: 2, result: Rain, gm_notes:Acid}
#> 29 error[yaml-syntax] a colon needs a space after it
#>   write `gm_notes: Acid`
---
kind: place
name: Refers to the broken
description: See [[Star]], [[Colon]] and [[Tabbed]].
