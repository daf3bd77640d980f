kind: place
name: Ablarang
keywords: [fire island, wizard island, pyromancer college]
source: page 39
summary: A small, newly volcanic island in the Swarm, home of the Phlogistonic Symposium.
type: island
within: The Swarm
description: |
  The fire magi of the [[Phlogistonic Symposium]] have their college here. The volcano is a recent
  feature. Visitors should moor facing out to sea.
