kind: character
name: Ronkar the Red
aliases: [Ronkar]
keywords: [mage, sample wizard, pregen]
source: pages 50–51
summary: A testy, meddling, good-hearted wizard of the Prismatic Order who will not stay dead.
race: Human
level: 1
fortune: 1
virtue: Supportive
vice: Meddling
strengths:
  - Good [+2] Homeland: Logrin
  - Good [+2] Organisation: The Prismatic Order
  - Good [+2] Authoritative
  - Average [0] Pyrotechnics*
  - Average [0] Prismatic Words of Power*
  - Expert [+4] Knowledgeable
  - Good [+2] Elven Regeneration*
weaknesses:
  - Poor [-2] Irritable
moves:
  - name: Flame
    use: attack
    qualities: [Pyrotechnics]
    note: GM may add Knowledgeable.
  - name: Dodge
    use: defence
  - name: Know better
    use: other
    qualities: [Knowledgeable]
description: |
  Ronkar is listed as human, with reservations. He has the pointed hat, the staff, the worn red
  clothes and the ginger beard, and somewhere behind the eyebrows a kind heart. His order, under
  [[Coronel the White]], has an old feud with some wicked [[races/elf|elves]]. They tried to enchant him
  into their service, made him unkillable by mistake, and have been checking ever since.

  Created by Tim Gray.
errata: |
  Elven Regeneration is read as an enhancement, which starts at Good for one rank. As a power it
  would cost two, and his sheet would come to 6 ranks where 5 are allowed.
