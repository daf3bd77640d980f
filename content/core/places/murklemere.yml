kind: place
name: Murklemere
aliases:
  - Lake Murklemere
keywords: [inland sea, loch, great lake, freshwater]
source: page 49
summary: Ludor's largest lake, shared by three nations, the squrtles and some dwarves.
type: water
within: Ludor
hexes: ["0808-0809", "0908-0909", "1008"]
terrain: water
description: |
  A lake big enough to count as a sea, and in places believed to be very deep.

  - **Where:** Between [[Orthedia]] (the [[North Shore]]), [[Kadink]] (the [[West Shore]]) and the
    [[League of Groth]] (the [[East Shore]]).
  - **People:** A few fishing villages on each shore, whose mutual loathing is put on for visitors.
    Below them, [[races/dwarf|dwarves]] cruise about in the [[places/questor|Questor]].
  - **Rule:** Each nation has its own shore.
  - **Trouble:** [[Squrtle|Squrtles]], which regard a boat as a sort of shellfish.
