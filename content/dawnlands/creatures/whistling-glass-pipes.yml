kind: creature
name: Whistling Glass Pipes
tags: [monster]
source: "Places to Go: The Hill of Release, 15 March 2012"
summary: Glass pipework in the shape of a person; to hear it whistle is to go mad.
found_in: [Hill of Release]
description: |
  Lately let go by the [[Soulforgers]]. The name is ours.
