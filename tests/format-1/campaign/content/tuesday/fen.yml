kind: party
name: The Tuesday Lot
members: [Marl Tussock, Tibbir]
---
kind: encounter
name: Toll at the Ford
place: The Ford
foes:
  - Goblin Boss
  - {who: Goblin, count: 4, minions: true}
---
kind: map
name: The Fen
columns: 8
rows: 6
areas: [{terrain: swamp, hexes: 0301-0304}]
---
kind: place
name: The Ford
map: The Fen
hexes: 0302                # column, then row; or a run, 0302-0304
---
kind: table
name: Things in the Net
dice: 2d6                  # every total needs exactly one row
rows:
  - {roll: 2-7, result: A boot.}
  - {roll: 8+, result: "The [[Goblin Boss]], asleep."}
---
kind: names
name: Folk of Sump End
names: [Odo Reed, Anwen Tussock, Piet Reed]
---
kind: situation
name: The Empty Nets
was: The eel-warden kept the weirs, until he was sacked.
now: He is opening them at night.
will_be: By spring there will be no eels, and no village.
involves: [Sump End]
---
kind: rule
name: Wading
worksheet:                 # the page gets a calculator, and the check tries the examples
  inputs: [{name: depth, label: Depth in feet}]
  formulas:
    - {name: target, label: Target number, formula: "min(13, 5 + 2 * ceil(depth))"}
  examples:
    - {given: {depth: 1.5}, expect: {target: 9}}
