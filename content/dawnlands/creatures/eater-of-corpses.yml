kind: creature
name: Eater-of-Corpses
tags: [person]
source: "Places to Go: The Wastes, 18 March 2012"
summary: A gnoll, last living member of the Joyous, who eats travellers and enslaves what is left.
cults: [The Joyous]
found_in: [Eater's Hut]
description: |
  He has hunted [[The Wastes|the Wastes]] for four centuries. He leaves the pineal gland uneaten, so
  that each meal gets up again as an undead servant. His old comrades in [[Grey Hill Quarry]] know
  that he lives, but have not reached him.
