kind: table
name: Dwarfholds Encounters
keywords: [underground, cave, dungeon]
summary: Tunnel traffic, in the working holds and the abandoned one.
dice: 2d6
place: Dwarfholds
rows:
  - roll: 2
    result: >-
      A [[Gallery Tyrant]] has wedged itself in an archway. It is getting thinner by the day.
  - roll: 3-4
    result: >-
      Eight [[Underhall Hunter|underhall hunters]] are carrying off a bath, and would like to
      capture someone who knows what it is for.
  - roll: 5
    result: >-
      Three [[Dozecap|dozecap beds]] fill a rest station. One is the shape of the surveyor whom
      everybody is looking for.
  - roll: 6
    result: >-
      1d6 [[races/dwarf|dwarves]] have stopped work over a logic puzzle. Nobody may pass until it is
      settled which of them is lying.
  - roll: 7
    result: >-
      An ore train with four [[races/dwarf|dwarves]] aboard is testing a new brake. They wave, and
      shout something.
  - roll: 8
    result: A Provost, choosing stone for a child, asks the party's honest opinion of the granite.
  - roll: 9-10
    result: >-
      2d6 [[creatures/gnome|gnomes]] are bricking up the passage as fast as two dwarves can unbrick
      it.
  - roll: 11-12
    result: >-
      A [[Giant]]'s arm comes down a ventilation shaft, feeling about for something that he dropped.
