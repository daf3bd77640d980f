kind: organisation
name: Chartered Magi of Logrin
aliases:
  - Chartered Magi
keywords: [government wizards, official mages, magic licence, registered wizards]
source: pages 34, 45
summary: Logrin's state-run order of licensed magi, all from the same boarding school.
type: arcane
tradition:
  - thaumaturgy
base: Logrin
suggests:
  - A couple of knowledge skills
  - A personal Quality, such as Brave, Hard-working, Good-hearted or Self-serving
  - A familiar
  - Powers over the natural elements
teaches:
  - Familiar
relations:
  - organisation: Logrin Navy
    stance: fundamentally allied
    note: The Navy prizes the graduates who serve as Ship's Magus (page 45).
description: |
  A rarity: a thaumaturgic order that the government funds and regulates. A Charter goes only to
  natives of [[Logrin]] who have been through [[Beestewilde School of Thaumaturgy|Beestewilde]].
  Anyone else may be made an Associate, for great service to the order or the country.

  It teaches a broad range of spells, mostly elemental, and is known for its
  [[rules/familiars|familiars]]. Some graduates join the [[Logrin Navy]] as Ship's Magus.
