kind: rule
name: Character Creation
aliases:
  - chargen
  - making a character
  - new character
  - rank costs
  - Virtue and Vice
  - Virtue
  - Vice
  - sample Virtues and Vices
  - point buy
keywords: [create a character, build a PC, roll up, generate, starting points, class, background,
  alignment, flaw, session zero, how many Qualities, homeland, personality, choose a Weakness,
  fill in sheet, new hero, new pc, character builder, starting stats, pick a race, backstory,
  origin, ideals, char gen]
source: pages 12–13
summary: >-
  Take a race, a Good Homeland, a Good Organisation, 5 ranks of Qualities, one Poor Weakness, a
  Virtue and a Vice. Start at level 1 with 1 Fortune.
topic: Characters
charts:
  - costs
description: |
  1. **Name and looks:** at least what a stranger would notice.
  2. **Race:** a [[races/human|human]] gets a free Good personality Quality. An [[races/elf|elf]],
     [[races/dwarf|dwarf]], [[races/orc|orc]] or [[races/hobling|hobling]] gets a pair of
     [[Racial Qualities]]. [[Halfbreeds]] and other races need the GM's agreement.
  3. **Virtue and Vice:** one of each. They are not Qualities, but acting on them earns
     [[Fortune Points]]. Take a matching Quality as well if you want it to add to rolls.
     - Sample Virtues: Brave, Daring, Generous, Honest, Just, Kind.
     - Sample Vices: Cowardly, Cynical, Lazy, Miserly, Stubborn.
  4. **Homeland,** free at Good. It covers general knowledge of the place and, rarely, a local skill
     or trait.
  5. **Organisation,** free at Good. Pick one or invent one, and let some of your other Qualities
     reflect it: see [[Joining Organisations]]. A priest may invent a god as well.
  6. **5 ranks** of [[Qualities]], within the [[Starting Limits]]. Good costs 1, Expert 2 and
     Master 3. [[Arcane Qualities|Arcane powers]] cost one more, starting from Average at 1.
  7. **One Weakness** at Poor. Choose something you will enjoy being bad at.

  You begin at level 1, with 1 Fortune Point and no [[Props]]. [[Jefferson the Barbarian]] is the
  book's worked example.
errata: |
  The book leaves some corners unswept. Our readings:

  - Only your first Homeland and first Organisation are free. Any further one is bought as a learned
    Quality.
  - Raising a free Quality costs 1 rank for Expert and 2 for Master.
  - Where several Qualities could be the free one, it is whichever makes the sheet legal. A human
    with no recognised personality Quality may count any one Good, non-Arcane Quality of their own
    invention.
  - Your Weakness must be your own: one that comes with a race, a Size or a Mark does not count.
    Extra Weaknesses earn nothing.
  - A character can have a Strength at Average only if it is a power.
  - No Quality may be listed twice. Repeating a name with different details is the GM's call, unless
    the Quality is one that you specify, such as Homeland.
  - The GM also decides on a creature's Quality such as Flight, a [[Marks|Mark]], or a spell of a
    tradition that none of your organisations follows.
