kind: prop
name: Chip off the Old Block
summary: Once a session, set this pebble down, and foes must resist (9) to step past it.
rank: Good
type: plot point
arcane: true
found_in: [Much Dwindling]
description: It holds a doorway or ten feet of open ground for a scene. It expects a crumb afterwards.
