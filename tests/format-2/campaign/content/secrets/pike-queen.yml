kind: creature
name: Pike Queen
strengths: [Expert Biting]
---
kind: map
annotates: The Weirs
pins: [{x: 70, y: 15, to: Pike Queen, secret: true}]
---
kind: session
name: Behind the Weir
date: 2027-01-06
steps: [{situation: The Rising, step: The eels gather}]
---
kind: situation
name: The Rising
was: The eels slept.
now: They stir.
will_be: They will march.
steps: [The eels gather, The eels march]
