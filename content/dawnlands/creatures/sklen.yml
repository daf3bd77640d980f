kind: creature
name: Sklen
tags: [monster]
source: "Places to Go: The Labyrinth of the Sklen, 16 March 2012"
summary: A mastiff-sized dream beetle with a maddening spray and a blood-draining bite.
found_in: [Labyrinth of the Sklen]
description: |
  A silvery weevil with a jet shell, which digs mazes and fights only if approached or attacked. Its
  spray chiefly convinces victims that they are lost in an endless labyrinth.

  Dwer Tor pays well for the eggs, as a drug. One that is not ground finely enough hatches in the
  user's dreams, after about a month of visions and an hour or two's sleep a night. The young sklen
  eats the dreams and departs through its host's mind, and [[Horror-Ant|horror-ants]] or the like
  may come the other way.
