kind: person
name: Yofofof
keywords: [mutant servant, demonic deputy, twisted underling]
source: page 36
summary: One of Azanüt's two named lieutenants.
named_only: true
relations:
  - {with: Azanüt, stance: serves}
description: |
  Warped by the Demon Lord, as [[Klu]] was. Into what is up to you.
