kind: situation
name: Marcion and Cassius
source: "The Wards of the Orthocracy: Greyward, 5 March 2012"
summary: Two ward bosses are dragging Kaddish towards civil war.
was: >-
  [[Marcion Trin Greyward|Marcion]] came out of the sewers with new gods and made himself master of
  [[Greyward]].
now: >-
  He and [[Cassius]] raid each other over the North Canal, and the remaining wards are under
  pressure to pick a side.
will_be: >-
  There will be open war and, if the gossip is right, the winner will crown himself.
involves:
  - who: Marcion Trin Greyward
    role: Second in the city, and very conscious of it.
  - who: Cassius
    role: His rival. No patriot has yet managed to kill either.
  - who: Cult of the Black Vermin Gods
    role: Marcion's following.
  - who: Cult of Red and Blue Snakes
    role: Its enemy across the water.
  - who: Greyward
  - who: Snakes Ward
