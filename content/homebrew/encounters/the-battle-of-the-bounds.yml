kind: encounter
name: The Battle of the Bounds
summary: A brawl round the village pump, for a book.
place: Much Dwindling
foes:
  - {who: Mervyn T. Offset, note: "Ask how he did it, and he stops writing to explain."}
  - {who: Chainman, count: 3, note: They stand between the party and the register.}
  - {who: Thug, count: 4, minions: true}
loot: [Parish Purse]
description: |
  The end of [[Beating the Bounds]]. If the party won at the camp, leave out the thugs. If
  [[The Gaffer]] is a friend, he falls on a chainman in the third Turn, having started in the first.

  It is hard on four questers of level 1. Send one chainman to lunch if they arrive hurt.
