kind: place
name: Ablarang
source: page 39
summary: A small, newly volcanic island in the Swarm, home of the Phlogistonic Symposium.
type: island
within: The Swarm
description: |
  It has a college of fire magi, the [[Phlogistonic Symposium]], and a volcano. It used to have
  neither.
