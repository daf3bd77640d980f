kind: place
name: Moss-eyes' Tavern
keywords: [bar, nightclub, cantina, monster pub, saloon, nightlife]
source: page 41
summary: Shiny Gate's night spot, with a live band and a very mixed crowd.
type: inn
within: Shiny Gate
description: |
  Memorable once the music starts. The town's ban on violence applies here as well, so a party
  hoping for a bar fight will meet the [[Shiny Gate Watch]] instead.
