kind: organisation
name: Night Riders
keywords: [grinning gang, smiling attackers, sinister smiles]
source: page 24
named_only: true
summary: A band of fighters with unsettling grins.
type: martial
description: |
  They turn up, two to six at a time, in the example of attacking
  [[rules/multiple-targets|multiple targets]]. What they ride, and what is so funny, is up to you.
