kind: session
name: Session of 12 January 2027
id: "2027-01-12-210003"
date: "2027-01-12"
party: The Tuesday Lot
evening: n8of3wv
description: "[[Odo Reed]] rowed us over."
changes:
  - who: Marl Tussock
    favour:
      Mirelda: +1
  - who: Ilse
    favour:
      Mirelda: +1
steps:
  - situation: The Empty Nets
    step: The boats are sold
    outcome: averted
---
kind: god
name: Mirelda
estate: Wild
domains:
  - lost socks
---
kind: person
name: Odo Reed
summary: A ferryman
wants: Dry feet
"found_in":
  - The Ford
