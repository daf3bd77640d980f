kind: encounter
name: Guardian of the Library
source: pages 65–66
summary: One undead warrior with an enchanted sword attacks anyone who lacks the passwords.
place: Shrine of Azanüt
foes:
  - who: Undead Guardian
    note: Stands mid-room, passing for a statue, and attacks when the party comes in.
hazards:
  - Shrine Pit Trap
loot:
  - Ancient Bronze Sword
  - Exotic Mould Collection
  - Scroll of Healing
  - Ring of Spider Summoning
description: |
  The library in [[The Little Shrine of Doom]]: six-sided, about 30 feet wide, with one torch, a
  desk and a lot of shelves. There is one guardian, whatever the size of the party.

  - The [[Shrine Pit Trap|pit trap]] is in the corridor outside, which is also the line of retreat.
  - The sword is in his hand. It takes a specialist to see any value in the mould.
  - The scroll and the ring (in the desk drawer) are optional, for a party that needs the help.
  - The way on is behind the right-hand shelves: Expert (11) to find and open.
