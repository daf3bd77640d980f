kind: place
name: Dwarfholds
aliases:
  - Dwarf Holds
  - Dwarven Holds
keywords: [dwarven homeland, underground, mines, dwarf kingdom, mountain halls, subterranean cities,
  strongholds]
source: pages 15, 42
summary: The dwarves' cities, tunnelled into mountains and each run by two Provosts.
type: region
within: Ludor
description: |
  Separate underground colonies, which trade their lesser work in stone, metal and gems to other
  races.

  - **Where:** Under various ranges. [[Diogenes Hold]] is in the northern [[Knuckle Mountains]];
    [[Challenger Hold]] is further east, in the [[Messy Mountains]].
  - **People:** [[races/dwarf|Dwarves]]: practical, egalitarian, clubbable and fond of puzzles.
  - **Rule:** Two Provosts to a hold, chosen on merit. They also carve the next generation.
  - **Trouble:** Not knowing when to stop digging. Guests should be wary of the liquor, and of
    friendly bouts.
