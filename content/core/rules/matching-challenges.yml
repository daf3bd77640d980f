kind: rule
name: Matching Challenges
aliases:
  - encounter balance
  - balancing fights
  - challenge rating
  - opponent toughness
keywords: [too hard, too easy, fair fight, deadly, CR, encounter difficulty, how many enemies,
  party strength, balanced, TPK, how many monsters, number of players, party size, scale a fight,
  strong enough, encounter building, encounter budget, threat level, overpowered enemy, pushover,
  party wipe, appropriate level, outmatched, can they win]
source: page 61
summary: >-
  Judge an opponent by its total ranks. A level 1 character has 11–16 hit points, and each level
  adds 2–4.
topic: Running a Game
description: |
  - Compare [[Hit Points]] first, then look at what the Qualities are. Those that
    [[Stacking and Teamwork|stack]] in a fight can matter a great deal more.
  - Many low Qualities soak more than a few high ones.
  - A [[Props|Prop]] or two toughens an opponent, but the party will have them afterwards. Hand out
    nothing that would wreck the plot.
  - For a crowd, use [[Minions]].
