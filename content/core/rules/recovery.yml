kind: rule
name: Recovery
aliases:
  - healing rules
  - healing damage
  - rest
  - recovering from damage
  - first aid
  - momentary danger
  - continuing danger
  - healing after a fight
keywords: [short rest, long rest, sleep, regain hit points, natural healing, bandage, recuperate,
  between fights, wake up, restore ranks, heal wounds, get better, how fast wounds heal, overnight,
  medicine, make camp, take a breather, patch up, tend wounds, healing spell, second wind,
  night's rest, medic, get hp back, cure wounds, heal an ally, magical healing, priest heals]
source: pages 22–23
summary: >-
  When a scene ends, regain everything if you are safe. In continuing danger, regain all Failure
  Ranks but only 1d6 Damage Ranks.
topic: Damage
description: |
  - **Momentary danger:** the trouble is over and nothing presses. Every rank returns.
  - **Continuing danger:** you are still at risk, under strain or short of time. You choose where
    the 1d6 ranks go. No more come until the next scene ends, the GM allows another roll, a Quality
    helps, or you spend Fortune.
  - A [[Zeroing Out|zeroed]] Quality takes one rank to reach Poor.

  Ways to do better, or worse:

  - **Your own Qualities:** one for healing quickly adds its modifier to the 1d6. A Weakness makes
    it 1d6−2, never less than 0.
  - **Mundane aid:** a helper's fitting Quality or item adds its modifier to what you regain between
    scenes (a Slow Burn [[Props|Prop]] may give an Upshift). It takes several minutes at least,
    perhaps with equipment, and must suit the hurt.
  - **Magical aid:** the same, but instant, so it works mid-scene. It has its usual cost or limit.
  - **A [[Fortune Points|Fortune Point]]:** with an action or a reaction, regain 1d6 Failure Ranks
    or 1 Damage Rank.

  [[Poisons]] are harder to shift.

  **Example.** Still deep in a crypt, you roll a 2. A friend's Good Herbalist makes that 4 Damage
  Ranks back.
