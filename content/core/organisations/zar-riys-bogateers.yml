kind: organisation
name: Zar-Riy's Bogateers
aliases:
  - Bogateers
keywords: [ghost hunters, exorcists, witch hunters, monster slayers, banishers, spirit slayers]
source: page 46
summary: Scata's elite roving hunters of harmful spirits and monsters.
type: martial
base: Scata
requires:
  - tag: supernatural lore
suggests:
  - Physical skills, such as climbing and jumping
  - Fighting, and avoiding harm
  - Finding clues and secrets
  - Sometimes an inborn Arcane ability, from an odd background
relations:
  - organisation: City Guard
    stance: temporarily hostile
    note: Whenever Bogateers get together off duty (page 46).
description: |
  Named for the *boganoi*, the hostile spirits of [[Scata]], which they tour the countryside
  destroying. The temples of [[Dun Corv]] equip them. They are hard, practical and plainly turned
  out, and their whole code is to keep people safe and stay alive.

  Put several together and you get boasting, duels with silver knuckleblades, and the
  [[City Guard]].
