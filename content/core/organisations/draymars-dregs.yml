kind: organisation
name: Draymar's Dregs
aliases:
  - Dregs
keywords: [sellswords, soldiers for hire, misfits, mercs, free company, warband, rejects]
source: page 39
summary: A mercenary company of capable outcasts, many of them not human.
type: martial
suggests:
  - Basic combat ability, at least
  - Intimidation or stealth
  - A couple of physical skills, such as climbing, riding or survival
  - A speciality, such as traps and devices
description: |
  [[Draymar]], an [[races/orc|orc]], hires the people nobody else will have, on two conditions: be
  good at the job, and put up with each other. The ranks hold orcs, [[races/hobling|hoblings]] and even
  the odd [[races/dwarf|dwarf]] and [[races/elf|elf]].

  They will guard, raid or demolish for any paying client, and clients value them, preferably from a
  distance. They will not harm innocent minorities.
