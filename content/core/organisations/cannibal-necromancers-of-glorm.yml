kind: organisation
name: Cannibal Necromancers of Glorm
aliases:
  - Cannibal Necromancers
  - Necromancers of Glorm
keywords: [flesh eaters, man-eaters, death mages, corpse eaters]
source: page 26
named_only: true
summary: A past affiliation best left off your next application.
type: arcane
tradition:
  - thaumaturgy
description: |
  The book's example of a history that makes
  [[rules/joining-organisations|joining another organisation]] awkward. We take them for
  [[rules/thaumaturgy|thaumaturgists]], with two competing uses for every corpse.
