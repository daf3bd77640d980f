kind: organisation
name: Purple Wizards of Hoom
aliases:
  - Purple Wizards
keywords: [violet mages, purple sorcerers, improvised order]
source: page 38
named_only: true
summary: An order of wizards that is waiting for a player to explain it.
type: arcane
tradition:
  - thaumaturgy
description: |
  The book's example of an organisation made up on the spot. We take them for
  [[rules/thaumaturgy|thaumaturgists]]. Whoever joins first gets to say what Hoom is.
