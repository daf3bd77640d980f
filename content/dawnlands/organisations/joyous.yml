kind: organisation
name: The Joyous
aliases:
  - Cult of the Joyous
source: "Places to Go: The Wastes, 18 March 2012"
summary: Cannibals who sought immortality, were wiped out, and are recruiting again as undead.
type: cult
base: Grey Hill Quarry
relations:
  - organisation: Undying Strategists
    stance: fundamentally hostile
    note: The Strategists had them exterminated.
description: |
  Their attempt to raise an [[Arch-Devil|arch-devil]] ended in [[The Wastes|the Wastes]], and only
  [[Eater-of-Corpses]] lived. Several of the dead were put to work in the quarry, where under
  [[Dreamer-of-Darkness]] they have won over most of the mine.
