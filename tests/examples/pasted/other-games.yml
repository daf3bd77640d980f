kind: creature
name: Wilma Oarlock
strengths:
  - Good [+2] Pay the Debt
  - Expert [+4] Rowing
  - Good [+2] Haggling
weaknesses:
  - Poor Seasick
---
kind: creature
name: Tam Gaskin
strengths:
  - Good [+2] Lamplighter
  - 'Master [+6] Fencing (Idiom: Flashy)'
weaknesses:
  - Poor Wine, Cards and Song

# Not placed by the import:
# Techniques: On Stairs, Left-handed
---
kind: creature
name: The Damp Avenger
strengths:
  - Expert [+4] Plumber
  - Good [+2] Local Hero
  - Good [+2] Water Control
  - Average [0] Super-Swimming
weaknesses:
  - Poor [-2] Rusts Easily

# Not placed by the import:
# Motivation: To mend what drips
# Background: A plumber, bitten by a tap.
# Hero Point Pool: 5/10
---
kind: creature
name: Marsh Hound
strengths:
  - Expert [+4] Tracking
  - Good [+2] Biting
---
kind: creature
name: Ketta Longreach
strengths:
  - Good [+2] Reed Folk
  - Good [+2] Quick Wits
  - Good [+2] Find My Brother
  - Expert [+4] Spear
weaknesses:
  - Poor [-2] Proud
---
kind: creature
name: Nils Hollow
strengths:
  - Average [0] Dead Inside
  - Good [+2] Taxi Driver
weaknesses:
  - Poor [-2] Insomnia

# Not placed by the import:
# Virtue: Hope
# Vice: Avarice
# Soul Points: 1
---
kind: creature
name: Sir Button
strengths:
  - Expert [+4] Living Toy
  - Good [+2] Master of Riddles
weaknesses:
  - Poor [-2] Loose Stitching
