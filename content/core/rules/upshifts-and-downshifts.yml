kind: rule
name: Upshifts and Downshifts
aliases:
  - upshift
  - downshift
  - shifts
  - Being Badass
  - Being Lame-ass
  - bonus die
  - extra die
  - shift accumulation
keywords: [advantage, disadvantage, bonus, penalty, situational modifier, stunt, cool description,
  style, above Master, 3d6, three dice, more dice, below Poor, cover, high ground, prone,
  circumstances, circumstance bonus, buff, debuff, step up, step down, rule of cool,
  creative idea bonus, roleplay bonus, fighting in darkness, modifier cap]
source: pages 11, 23
summary: >-
  Add your modifiers, then shift: an Upshift is +2, or an extra die once you are at +6. A Downshift
  is −2, and below Poor you fail automatically.
topic: Tasks
description: |
  A shift moves you one [[Ranks|rank]] for one action. Shifts and extra dice all accumulate.

  - **Being Badass:** describe your action with enough style, and the GM may give an Upshift.
  - Upshifts also come from [[Flip Out|flipping out]], [[Play It Cagey|playing it cagey]],
    [[Fortune Points]] and Slow Burn [[Props]].
  - Downshifts come from those same two tactics, [[Multiple Targets]] and
    [[Damage and Failure Ranks|damage]].
  - The GM should keep situational Downshifts for things that change mid-attempt. If it was hard
    from the start, set a higher difficulty.
  - **Being Lame-ass:** a bored or disruptive player could be given a Downshift, but a quiet word
    works better.

  **Example.** Expert and Good together make 2d6+6. One Upshift makes that 3d6+6, and a second
  4d6+6.
errata: |
  The book gives an extra die for Upshifts above Master, but also lets modifiers add up past +6. We
  add all the modifiers first, which never earns a die, and then shift. Each Upshift taken at +6 or
  more adds a die, so a total of +10 becomes 3d6+10. A Downshift that would take the total below
  Poor is an automatic failure.
