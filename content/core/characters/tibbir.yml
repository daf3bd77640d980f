kind: character
name: Tibbir
aliases: ["Tibbir, Priest of Slobop"]
source: page 50
summary: A jolly, staff-wielding priest of the frog god, who is not a spy.
race: Human
level: 1
fortune: 1
virtue: Unprejudiced
vice: Likes His Drink
strengths:
  - Good [+2] Homeland: Kadink
  - Good [+2] Organisation: the Temple of Slobop
  - Good [+2] Jolly
  - Good [+2] Ordination* (Slobop)
  - Good [+2] Lizardfolk-Friend
  - Good [+2] Staff Fightin'
  - Average [0] Channel the Divine Frog Nature*
  - quality: Average [0] Healing Slime of Slobop*
    note: The goo costs a downshift in most company, for a scene or more.
weaknesses:
  - quality: Poor [-2] Not a Spy, Dammit!
    note: >-
      Nobody believes that a Kadinkian could be so friendly, unless the
      [[Kadinkian Intelligence Service]] had trained him to be.
moves:
  - name: Quarterstaff
    use: attack
    qualities: ["Staff Fightin'"]
  - name: Parry
    use: defence
    qualities: ["Staff Fightin'"]
description: |
  Squat, shaven-headed, pop-eyed and grinning, in a jacket of blotchy green leather, Tibbir has
  met [[Slobop]] more than half-way. His sheet lists no [[rules/favour|Favour]], though
  Ordination at Good brings 2.

  Created by Chad Underkoffler.
