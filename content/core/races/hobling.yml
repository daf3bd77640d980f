kind: race
name: Hobling
aliases: [Halfling, Hobbit]
keywords: [playable, short, little folk, mouse folk, ratfolk, pint-sized, glutton, small race]
tags: [humanoid]
source: page 17
summary: A small, lucky, hungry descendant of rodents, whom monsters find delicious.
found_in: [Ludor]
strengths:
  - name: Animal Instinct
    use: mod
    note: Senses and reflexes, when it comes down to finding food or not becoming it.
  - name: Small
    use: mod
    note: Sneaking and dodging. See [[rules/size|Size]].
  - name: Resilient Constitution
    use: mod
    note: Resisting poison, bad food, hostile magic and the like, but not plain wounds.
  - name: Lucky
    use: downshift
    note: >-
      Roll again, or declare a coincidence, as though you had spent a
      [[Fortune Points|Fortune Point]].
weaknesses:
  - name: Small
    use: mod
    note: Feats of strength, and standing up to physical damage. See [[rules/size|Size]].
  - name: Appetite
    use: mod
    note: Saying no to a meal, a drink or any other pleasure.
  - name: Naïve
    use: mod
    note: Spotting the danger behind something fascinating, or following plots and malice.
  - name: Tastes Like Chicken
    use: innate
    note: >-
      Every thinking creature that eats people has heard good things about you, and may greet you,
      or pick its target, accordingly.
description: |
  Some god once promoted a species of rodent, without consulting it. Hoblings are three feet tall,
  furry and brown-eyed, and eat like someone twice the height. Their curiosity gets them into
  trouble, their luck gets them out, and they stay chirpy throughout.

  They live in villages of burrows, and their names are often the largest thing about them.

  A hobling takes Good [+2] Hobling and Poor [-2] Hobling: see [[Racial Qualities]].
