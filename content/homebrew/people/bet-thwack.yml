kind: person
name: Bet Thwack
summary: The beadle, who has beaten the bounds for thirty-nine years and never missed.
wants: A fortieth Beating, done properly.
extends: Villager
without: [Homeland]
strengths: ["Good [+2] Homeland: Logrin", "Good [+2] Stubborn"]
found_in: [Much Dwindling]
relations:
  - {with: Wilf Thwack, stance: is the grandmother of, note: He is to have the stick after her.}
  - {with: The Gaffer, stance: hits, note: Once a year. It is nothing personal.}
description: She points with the stick, knocks with the stick, and calls it Gerald.
