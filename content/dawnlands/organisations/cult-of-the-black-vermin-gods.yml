kind: organisation
name: Cult of the Black Vermin Gods
aliases:
  - Black Vermin Cult
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: Greyward's young and growing devil cult, which feeds criminals to pits of vermin.
type: cult
base: Greyward
religion_skill: Religion (Black Vermin Cult)
skills:
  - Resilience
  - Streetwise
  - Trade
  - Religion (Black Vermin Cult)
battle_magic:
  - All spells
divine_magic:
  - All common spells
  - Berserk
  - Call Elemental
  - Fear
  - Shield
ranks:
  - name: lay follower
    note: Obeys the priests.
  - name: priest
    requires:
      Religion (Black Vermin Cult): 75
    note: >-
      Costs 5 Improvement Points. Obeys Marcion, preaches, builds pits, does justice in Greyward and
      never harms vermin.
relations:
  - organisation: Cult of Red and Blue Snakes
    stance: fundamentally hostile
    note: Enemies, and the patrons of rival wards.
  - organisation: Cult of the Screaming God
    stance: temporarily hostile
    note: Eating criminals used to be the older god's privilege.
  - organisation: College of the Righteous
    stance: fundamentally allied
    note: Marcion's converts outvote everyone else in it.
  - organisation: Guilds of Greyward
    stance: fundamentally allied
    note: Marcion chose their masters.
description: |
  Several hundred priests under [[Marcion Trin Greyward|Marcion]] serve the [[Black Vermin Gods]]
  from a white marble temple not yet ten years old. They have perhaps 100,000 followers, chiefly
  halflings, and 50,000 more say the odd prayer. Every member must throw criminals and the cult's
  foes into the pits.

  - A spell's price in gold ducats is paid in lives instead: humanoids with a total POW equal to the
    ducats, eaten by vermin.
  - The common spell Find is Find (Vermin).
  - Its elementals are swarms, which can merge with the city's streets. They are otherwise normal.
  - Priests regain spells by praying while immersed in a swarm, which does them no harm. They need
    no holy day.
errata: |
  The blog says who is at odds with whom. Which quarrels and alliances are lasting is our reading.
