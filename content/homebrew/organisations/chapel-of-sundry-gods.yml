kind: organisation
name: Chapel of Sundry Gods
aliases: [Sundries]
summary: A shared temple that ordains priests for gods too small to keep their own.
type: arcane
tradition: [miracle]
base: Godsyard
suggests:
  - "[[Ordination]] to each god whose miracles you learn"
  - Diplomacy, or at least a good memory for feuds
teaches: [Merciful Murk, Sanctity of the Threshold, Benefit of Hindsight]
relations:
  - organisation: Order of the Long Table
    stance: fundamentally allied
    note: "[[Umma Ladle]] started out on the rota, and still sends round a pot."
  - organisation: Temple of Slobop
    stance: temporarily hostile
    note: >-
      The Chapel gave [[Ittik]] the hour after [[Slobop]]'s procession, and a congregation was
      eaten.
  - organisation: Cult of Azanüt
    stance: fundamentally hostile
    note: The Cult hired the altar once, and it has never gone back to its old shape.
  - organisation: Houses of Finance
    stance: neutral
    note: Four hundred accounts, none of them worth the ink.
description: |
  One altar, four hundred gods and a rota. The Chapel will train a priest of [[Ombrel]], [[Jambe]],
  [[Tolja]] or anyone invented last session, and can tell a worried adventurer whom they have
  offended and what it will take.

  **It might ask you to:** Carry an apology to a remote shrine, after two hostile gods were booked
  for the same morning.
