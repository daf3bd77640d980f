kind: map
name: Plan of Much Dwindling
summary: The parish as it was, and as it is this morning.
scale: About two miles across
picture:
  file: much-dwindling.png
  alt: >-
    A village green inside a small triangle of stones, with furrows leading out to the old bounds.
    The Hall is to the north-east, the inn to the west, a marsh to the south-west and a camp to the east.
description: For [[Beating the Bounds]]. The players may see it.
pins:
  - {x: 32, y: 55.8, to: homebrew/adventures/beating-the-bounds, scene: The Half Measure}
  - {x: 24, y: 78, to: Beating the Bounds, scene: The furrows}
  - {x: 69, y: 43, to: Beating the Bounds, scene: Dwindling Hall}
  - {x: 75, y: 60, to: Beating the Bounds, scene: The surveyor's camp}
  - {x: 50, y: 30, to: Beating the Bounds, scene: A word with the stones}
  - {x: 51, y: 52, to: Beating the Bounds, scene: Noon on the green}
  - {x: 88, y: 70, to: Trouble at the Camp}
  - {x: 50, y: 74, to: Much Dwindling}
