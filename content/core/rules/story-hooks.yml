kind: rule
name: Story Hooks
aliases:
  - plot hook
  - first hit
  - Scheherazade
  - sample Story Hooks
  - subplot
  - complication
keywords: [adventure seeds, consequences, plot ideas, side quest, first damage,
  why it matters where damage goes, personal plot, backstory tie-in, personal quest, character arc,
  loose thread, future trouble, next session ideas, plot twist, story fallout, adventure prompt]
source: pages 20, 62–63
summary: >-
  The first Quality you put damage on in each conflict gives the GM a Story Hook: a complication,
  now or later, to do with that Quality.
topic: Damage
description: |
  Where you take the first hit tells the GM which part of your life you would like disturbed. Hooks
  are usually saved for after the scene.

  - The GM may take another from the Quality on which you [[Zeroing Out|zero out]].
  - Your background, Virtue, Vice and Weakness can supply them too. One that comes of a
    [[Weaknesses in Conflict|Weakness in a conflict]] should sting more.
  - Homeland and Organisation are tempting places for early damage, so expect to hear from home.
  - GMs: ask how much sidetracking the group enjoys, and jot down a few ideas for each character in
    advance.
  - **Optional (Scheherazade):** with only one or two players, play the Hook at once as a flashback,
    a glimpse ahead or a cut-away, sharing out the other parts. At its crisis, return to the
    conflict.

  **Example.** You take an arrow on Good Cookery. Two days later, a duke's food taster arrives with
  some questions.

  The book's samples, in brief:

  | A hit on | Might bring |
  |---|---|
  | Organisation, Relationship with Teacher | An urgent plea from whoever taught you |
  | Homeland, Nemesis, Archery | An ambush by a half-brother with a grudge and a crossbow |
  | Homeland, Relationship with Tribe, Lost Love | One of your people's betrothal necklaces, found on a monster |
  | Organisation | A charge, from the Snitchfinder General, of leaking your order's magic |
  | Swordplay, Famous | Some young blade who wants a duel |
