kind: pack
name: Homebrew
format: 1
unofficial: true
description: >-
  Original additions to the Middle Realms. None of it is in the book, and where it fills out
  something that the book only mentions, the figures are ours.
picture: {file: maps/much-dwindling.png, alt: A plan of the parish of Much Dwindling}
authors: [The qmr contributors]
credit: Made for *Questers of the Middle Realms*, © 2006 Tim Gray, who has not endorsed it.
licence: >-
  The text is under [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/). Names from the game
  belong to their owners.
