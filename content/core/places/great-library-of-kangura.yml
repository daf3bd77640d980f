kind: place
name: Great Library of Kangura
aliases:
  - Great Library
keywords: [research, archive, scrolls, tomes, manuscripts, museum, lore]
source: page 48
summary: A vast maze of books and relics, whose contents leak into their surroundings.
type: landmark
within: Kangura
description: |
  One large building and a labyrinth of vaults, holding curios and everything ever written on, clay
  included. The [[Ancient and Dedicated Order of Custodians|Custodians]] look after it.

  A potent item seeps its subject into the room, so that a bestiary may be heard, and then met. The
  leak is worse when:

  - the item is old;
  - it is shelved near others of like origin;
  - it holds magical knowledge;
  - someone uses magic close by, which feeds it.
