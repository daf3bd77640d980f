kind: organisation
name: Taxidermists' Guild
aliases:
  - Taxidermists
keywords: [trophies, mounted heads, pelts, sell carcass]
source: page 7
named_only: true
summary: The trade body for those who stuff animals.
type: guild
description: |
  Named as an example of a social Quality. Its members might well pay for a monster, if the party
  could manage to kill one tidily.
