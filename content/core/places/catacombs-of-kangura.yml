kind: place
name: Catacombs of Kangura
aliases:
  - Catacombs
keywords: [dungeon, tombs, undercity, underground ruins, tunnels, buried city]
source: page 48
summary: The buried remains of earlier Kanguras, with worse rumoured below.
type: landmark
within: Kangura
description: |
  [[Kangura]] stands on its own previous drafts. They are said to open, here and there, on to ways
  that are older yet and less well lit.
