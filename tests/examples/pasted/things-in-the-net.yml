kind: table
name: Things in the net
dice: 2d6
rows:
  - roll: 2-3
    result: A boot, wet
  - roll: 4-6
    result: Who goes there?
  - roll: '7'
    result: The watch at 10:30
  - roll: 8-12
    result: 2d6 eels
