kind: situation
name: The Dreamer's Revenge
source: "Places to Go: Grey Hill Quarry, 25 March 2012"
summary: The quarry's undead have found a way into the dreams of Kaddish.
was: >-
  Kaddish destroyed [[The Joyous|the Joyous]] four centuries ago, and some of the corpses were set
  to dig its limestone.
now: >-
  [[Dreamer-of-Darkness]] holds sway over most of the mine, and has partly deciphered the
  Huthmankexir, a door to the dream world.
will_be: >-
  She will march her zombies through it and kill everyone in Kaddish in their sleep.
involves:
  - who: Dreamer-of-Darkness
    role: Wants revenge.
  - who: The Joyous
    role: As hungry as they were in life.
  - who: Linus Vortha Hassan
    role: In charge, and does not know that the cult is there.
  - who: Eater-of-Corpses
    role: The living comrade whom the cult has yet to reach.
  - who: Grey Hill Quarry
    role: The slab is in its lowest gallery.
  - who: Orthocracy of Kaddish
    role: The target.
