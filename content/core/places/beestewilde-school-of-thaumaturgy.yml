kind: place
name: Beestewilde School of Thaumaturgy
aliases:
  - Beestewilde
  - Beestewilde School
keywords: [wizard school, magic academy, university, mage college, students, pupils,
  magical education]
source: page 45
summary: The boarding school that turns clever Logrian children into Chartered Magi.
type: landmark
within: Logrin
description: |
  The only road to a [[rules/thaumaturgy|thaumaturgist's]] licence from the
  [[Chartered Magi of Logrin]], and so to full membership. It takes bright children with a gift for
  magic, from every class, and teaches far more ordinary lessons than spells. Any two Chartered Magi
  have this place in common, and probably a grudge.
