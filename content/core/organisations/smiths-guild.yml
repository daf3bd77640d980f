kind: organisation
name: Smiths' Guild
aliases:
  - Smiths
keywords: [blacksmiths, armourers, forge, anvil, metalworkers, weaponsmiths, farriers]
source: page 7
named_only: true
summary: The trade body for smiths.
type: guild
description: |
  The book's example of how standing in an organisation differs from skill at its trade. Expect the
  best smith in town and the most senior to be two people now and then.
