kind: encounter
name: Trouble at the Camp
summary: The surveyor's men, among guy ropes and hot wax.
place: Much Dwindling
foes:
  - {who: Chainman, count: 3, note: Two hold a chain between them and run.}
  - {who: Thug, count: 4, minions: true, note: Peg carriers. They leave when the last chainman falls.}
loot: [Pocket Change]
description: |
  From [[Beating the Bounds]]. A kicked tent pole or a ladle of wax is worth an Upshift, once each.
  Losers are pegged out beyond the parish, and miss a step of [[The Shrinking Parish]].
