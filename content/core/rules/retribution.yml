kind: rule
name: Retribution
aliases:
  - Penance and Retribution
  - penance
  - divine wrath
  - negative Favour
  - negative Favor
  - angry god
keywords: [punishment, curse, smite, offended god, displeased, blasphemy, sin, atone, anger,
  insult a god, upset a god, desecrate, forgiveness, make amends, appease, sacrilege, heresy,
  rob a temple, struck by lightning, repent, absolution, forsaken, divine vengeance,
  fall from grace, defile an altar]
source: pages 32–33
summary: >-
  At −2 Favour or worse, a god who notices you may strike once a scene: Good at −2, Expert at −4,
  Master at −6. Each strike clears 1 point.
topic: Favour
charts:
  - retribution
description: |
  The god notices when you enter one of their temples, come near one of their priests, or set foot
  somewhere in their sphere. The GM then may send a hostile miracle: injury, humiliation or an
  obstacle.

  - Its rank sets its reach and force on the [[Casting|Magic Effects Table]]. A large one may catch
    your friends.
  - Any negative [[Favour]] cuts off that god's aid. Pleasing the god raises it again in the usual
    way.
  - At −10, the miracles and the armed faithful do not let up.

  **Example.** At −5 with [[Slobop]], you unwisely wade into a marsh. Something Expert happens,
  involving frogs, and you are at −4.
errata: |
  The book reads negative Favour as a modifier, but ranks have only even modifiers and end at +6. We
  round odd Favour toward zero, so −3 is Good and −5 Expert, and stop at Master from −6 down.
