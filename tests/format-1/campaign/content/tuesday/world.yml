kind: race
name: Molefolk
strengths:
  - {name: Digging, use: mod, note: Earth and paperwork.}   # mod, downshift or innate
weaknesses:
  - {name: Squint, use: mod}
---
kind: god
name: Mirelda
estate: Hearth
domains: [lost socks]
relations: [{god: Slobop, stance: temporarily hostile}]
---
kind: spell
name: Mend Socks
tradition: miracle
god: Mirelda
---
kind: organisation
name: The Lamplighters
type: guild
base: Ko-Sha
requires: [{quality: Climbing}]
