kind: creature
name: Horror-Ant
tags: [monster]
source: "Places to Go: The Labyrinth of the Sklen, 16 March 2012"
summary: A thing from the dream world that may come through a mind where a sklen has hatched.
description: |
  These posts do not describe it. See [[Sklen]].
