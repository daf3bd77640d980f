kind: situation
name: The Pastel Peace
summary: An overlord has found a way to conquer Shiny Gate without breaking its rules.
was: >-
  Lord Vorrax the Unreasonable, an [[Evil Overlord]], failed three times to storm [[Shiny Gate]],
  and then had its by-laws read to him.
now: >-
  His four hundred [[Goblin|goblins]] are joining the [[Shiny Gate Watch]] one by one under false
  moustaches, and only Sergeant Ulla Thrupp has wondered why they all give the same address.
will_be: >-
  At the midsummer meeting they will elect Vorrax captain, and he will declare the whole town a
  duelling ground.
steps:
  - The town runs out of false moustaches
  - name: Sergeant Thrupp is moved to night duty
    description: The order is signed by a new clerk, who is very short.
  - The goblins outnumber the rest of the Watch
  - name: Vorrax is elected captain
    when: Midsummer
involves:
  - who: Evil Overlord
    role: Is bursting to explain the plan to somebody.
  - who: Goblin
    role: Many have found that they like the job, and the pension.
  - who: Shiny Gate Watch
    role: Is delighted with its recruiting figures.
  - who: Dorrit Gnash
    role: Thrupp's old partner, who still has a vote.
