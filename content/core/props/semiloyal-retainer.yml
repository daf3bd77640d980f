kind: prop
name: Semiloyal Retainer
keywords: [hireling, butler, valet, manservant, lackey, porter, hired help]
source: page 9
summary: A servant who adds to whatever a servant could help with, until a better offer comes.
type: bonus
named_only: true
description: |
  The GM picks the rank, and the moment of departure. We make this a Bonus [[Props|Prop]]. In a
  fight, see [[Companions in Conflict]].
