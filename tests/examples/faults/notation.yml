kind: creature
name: Eel
strengths:
  - Swimming
#> 5 error[quality-notation] a Quality starts with its rank
#>   write `Good Swimming`, or Expert or Master; only under `weaknesses` is no rank needed
  - Godo Teeth
#> 5 error[quality-notation] a Quality starts with its rank
#>   write `Good Teeth`
  - Slippery (Expert)
#> 5 error[quality-notation] a Quality starts with its rank
#>   write `Expert Slippery`
  - Good [+2]
#> 5 error[quality-notation] this Quality has no name
#>   write its name after the rank: `Good [+2] Fencing`
  - Good Strong, Good Agile
#> 5 error[quality-notation] there are several Qualities on this line
#>   give each a line, after a dash
  - Good Poison (slow
#> 5 error[quality-notation] this Quality's brackets do not pair up
#>   close each bracket; inside `[ ]` or `{ }`, put a Quality with a comma in quotes
  - Expert [+2] Cunning
#> 5 error[rank-mismatch] Expert is +4, not +2
#>   write `Expert [+4] Cunning` or `Good [+2] Cunning`
  - Poor Eyesight
#> 5 error[rank-invalid] a Strength cannot be Poor
#>   move it to `weaknesses`
weaknesses:
  - Good Vain
#> 5 error[rank-invalid] a Weakness is always Poor
#>   write `Poor [-2] Vain`, or move it to `strengths`
  - Poor Vanity
#> 5 error[duplicate-quality] Vain is already on line 13
#>   keep one of the two
