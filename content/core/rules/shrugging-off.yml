kind: rule
name: Shrugging Off
aliases:
  - shrug off
  - soak
  - armour rules
  - armor rules
  - ignore damage
  - absorb damage
keywords: [damage reduction, DR, negate a hit, armour protects, shield, tank, resist damage,
  wearing armour, armour save, armour soak, bounces off, no sell, tough it out, plate mail, helmet,
  ablative armour, cancel damage, just a scratch]
source: page 22
summary: >-
  Downshift a fitting protective Quality of Good or better, for the rest of the scene, to ignore all
  the damage from one action.
topic: Damage
description: |
  The GM decides whether a Quality could plausibly protect you: mail against a mace, say, or
  pig-headedness against a sales pitch.

  - It adds to your defence roll as usual, and you may decide to shrug after seeing the dice.
  - It stops Failure and Damage Ranks alike, however many.
  - The Quality works at the lower rank until the scene ends, then comes back.
  - At Average it can shrug no more, whether shrugging or damage took it there. Undamaged, Good does
    it once, Expert twice and Master three times.
  - A [[races/dwarf|dwarf]] can do this with the racial Quality, against most kinds of harm.

  **Example.** A blow would cost you 6 ranks. Your Good Chain Mail drops to Average, and you take
  none.
