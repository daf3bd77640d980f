kind: place
name: League of Groth
aliases:
  - Groth
source: page 42
summary: A small league of city-states devoted to black clothes, art, séances and gloom.
type: region
within: Ludor
description: |
  Cities and lonely moorland estates, famous for artists and tailors of a certain taste. The chief
  city is [[Bynight]].

  - **Where:** Central, on the northern edge of the [[Plains of Plap]] and close to [[Kadink]] and
    [[Orthedia]]. It holds the [[East Shore]] of [[Murklemere]].
  - **People:** Pale, late to rise, dressed in black and unimpressed by you. They go in for theatre,
    séances and, if rich, decadent parties. Supernatural beings are welcome if they can keep up.
  - **Rule:** A Prince for each city. The title is the same for women.
  - **Trouble:** Now and then a leader feels doomed to greatness, and the neighbours get a war.
