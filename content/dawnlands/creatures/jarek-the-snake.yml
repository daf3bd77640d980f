kind: creature
name: Jarek the Snake
tags: [person]
source: "Places to Go: The Cauldron, 16 March 2012"
summary: Someone whose agents come to the Cauldron for its red glass.
description: |
  These posts say no more of Jarek than that the agents visit [[The Cauldron|the Cauldron]].
