kind: organisation
name: House Grab't
aliases:
  - Grab't
keywords: [trading company, corporation, cartel, merchant house]
source: page 38
named_only: true
summary: A mercantile empire.
type: guild
description: |
  Named as an example of a guild that is not built round a craft. The name probably covers its
  business plan.
