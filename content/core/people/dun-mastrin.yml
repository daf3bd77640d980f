kind: person
name: Dun Mastrin
keywords: [innkeeper, tavern keeper, publican, proprietor, inn owner]
source: page 44
summary: The Classic Inn's small and very magical landlord.
wants: To watch his customers get out of trouble by themselves.
found_in: [The Classic Inn]
relations:
  - {with: The Classic Inn, stance: owns}
description: |
  Look for a very short pipe-smoker in red, with thinning white hair and sharp blue eyes, taking
  his ease where he can see the room. He is apparently not a [[creatures/gnome|gnome]].

  Nobody knows what sort of magic he has, only that there is a lot of it. He keeps it for himself,
  the staff and the premises.
