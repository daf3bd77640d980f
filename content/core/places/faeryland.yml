kind: place
name: Faeryland
aliases:
  - Fairyland
  - Faerieland
source: page 56
summary: What the faery homes under Logrin's hills may add up to, if they join.
type: region
within: Logrin
description: |
  The [[creatures/faery|faeries]] may live in pocket dimensions with doors into [[Logrin]], and
  those pockets may be linked. Nothing is certain except that the residents come out to dance and to
  put out the rubbish.
