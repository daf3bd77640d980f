kind: organisation
name: Hassan Clan
source: "Places to Go: Grey Hill Quarry, 25 March 2012"
summary: The powerful clan behind Grey Hill Quarry.
type: clan
description: |
  [[Linus Vortha Hassan]] runs [[Grey Hill Quarry|the quarry]] for them.
