kind: pack
name: Tuesday Group
format: 1
requires: [core]
authors: [Ada]
house_rules:                 # for every character in this pack
  starting_ranks: 6
  max_level: 3
rulings:                     # for one entry; shown on its page
  - entry: Brunna
    quality: Fencing
    starts_at: Expert        # or extra_ranks: 1, or allow: CODE
    reason: She was raised by duellists.
