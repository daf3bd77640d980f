kind: session
name: A Wet Night
date: 2027-01-05
party: The Tuesday Lot
description: The [[Fen Cat]] fled north.
changes:
  - who: Marl Tussock
    level_up: {level: 2, organisation: Draymar's Dregs, gained: [Fencing, Swimming]}
    marks: {Slobop: Webbed Fingers}
    fortune: +2
    favour: {Slobop: -1}
    loses: [Dagger]
    gains: [Good Eel Spear (Bonus)]
    closes: [Vain]
    hooks: [Riding]
    damage: {Strong: +1}
    player: Sam
  - who: The Tuesday Lot
    gains: [Expert Gold and Jewels (Slow Burn)]
    burns: [Gold and Jewels]
  - {who: Osric, status: retired, leaves: The Tuesday Lot}
  - {who: Ilse, joins: The Tuesday Lot}
steps:
  - {situation: The Empty Nets, step: A weir is emptied}
  - {situation: The Empty Nets, step: The boats are sold, outcome: averted}
  - {situation: The Empty Nets, step: The boats are sold, outcome: pending}
