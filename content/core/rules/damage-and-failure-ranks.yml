kind: rule
name: Damage and Failure Ranks
aliases:
  - damage
  - Damage Ranks
  - Failure Ranks
  - wounds
  - injury
  - taking damage
  - unarmed
  - damage track
keywords: [hurt, harm, nonlethal, subdual, punch, fists, bare hands, assign damage, mental damage,
  social damage, stress, wound penalties, where damage goes, mark damage, spread damage,
  types of damage, knock out without killing, i got hit, lose hp, apply damage, reduce a stat,
  ability damage, temporary damage, lethal damage, death spiral, kick, hit location]
source: pages 19–21
summary: >-
  Each point of damage lowers one Quality by one rank, victim's choice. Failure Ranks return when
  the scene ends; Damage Ranks can linger.
topic: Damage
description: |
  The two kinds work alike until it is time for [[Recovery]].

  - **Failure Ranks** come from arguments, races and other passing setbacks. Unarmed blows do them
    too, unless the attacker has a martial arts Quality, and so may improvised blunt objects if the
    GM says so.
  - **Damage Ranks** come from weapons, [[Environmental Damage|falls and fires]], and the occasional
    lasting social disaster.
  - Spread the points as you like among the Qualities written on your sheet. They need not suit the
    injury.
  - A lowered Quality works at its lower rank.
  - Nothing drops below Poor until everything is at Poor. Then you [[Zeroing Out|zero out]].
  - The first Quality you lower in a conflict makes a [[Story Hooks|Story Hook]].

  On the sheet's damage track, mark the current rank **F** for Failure, **D** for Damage or **S**
  for a Downshift you chose. Only an S can never be recovered within the scene, and only a D can
  outlast it.

  **Example.** You take 3 Damage Ranks. Good Cookery falls to Poor and Good Homeland to Average,
  which leaves your swordplay untouched.
errata: |
  The book never lists its martial arts. [[Shard]] has Mystic Monk, and still needs [[Iron Fist]] to
  do Damage Ranks (page 51), so we count neither that nor Brawling as one. The example on page 20
  does let Brawling do Damage Ranks, and your GM may agree with it.
