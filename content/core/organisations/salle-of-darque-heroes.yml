kind: organisation
name: The Salle of Darque Heroes
aliases:
  - Darque Heroes
  - Salle of Dark Heroes
keywords: [fencers, duellists, swashbucklers]
source: page 50
summary: A Groth duelling society, with a clubhouse in each of the League's main cities.
type: martial
base: League of Groth
description: |
  A popular club in the [[League of Groth]] for those who like to settle things with a blade, and
  with a few branches abroad. To judge by [[Enos Tik]], the outfit counts for as much as the
  footwork.
