kind: organisation
name: Order of the Long Table
aliases: [Long Table, Temple of Umma Ladle]
summary: Umma Ladle's travelling priests, who arrive at wars and disasters with a cauldron.
type: arcane
tradition: [miracle]
god: Umma Ladle
base: Godsyard
suggests:
  - "[[Ordination]] to Umma Ladle, for a priest"
  - Cookery
  - A social Quality, for coaxing the goddess and the guests
teaches: [Second Helpings, Cure Poison]
relations:
  - organisation: McGibbet's
    stance: fundamentally hostile
    note: The Order holds that a meal should be sat down to, and identifiable.
  - organisation: Draymar's Dregs
    stance: fundamentally allied
    note: The Order fed them when nobody else would. Its cauldrons travel under guard for nothing.
  - organisation: Cannibal Necromancers of Glorm
    stance: fundamentally hostile
    note: They differ on what is meant by having people for dinner.
description: |
  The Order will feed anyone who sits down, and both sides of a siege have been known to stop for
  it. Every member carries a spoonful of the mother house's stock to start the next pot.

  **It might ask you to:** Get a cauldron through a blockade, or find out who has been selling the
  stock to [[McGibbet's]].
