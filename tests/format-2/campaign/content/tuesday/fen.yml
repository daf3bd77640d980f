kind: place
name: The Ford
within: Kadink
keywords: [crossing]
pictures: [{file: ford.png, alt: The ford}, {file: lair.png, alt: The lair, secret: true}]
---
kind: person
name: Anwen Reed
wants: A bridge, so that she can retire.
found_in: The Ford
extends: Thug
relations:
  - {with: Fen Cat, stance: fears, note: It had her geese.}
  - {with: Marl Tussock, stance: is the aunt of}
  - {with: Slobop, stance: prays to, secret: true}
---
kind: adventure
name: Eel Hunt
scenes:
  - name: The jetty
    description: It creaks.
    pictures: [ford.png]
---
kind: map
name: The Weirs
picture: weirs.png
pins:
  - {x: 40, y: 62.5, to: The Ford}
  - {x: 40, y: 20, to: Eel Hunt, scene: The jetty}
  - {x: 9, y: 80, label: Well, note: Dry.}
  - {x: 90, y: 90, label: Tunnel, secret: true}
---
kind: table
name: Things in the Net
dice: d66
rows:
  - {roll: 11-36, result: 3d6 eels}
  - {roll: 41-66, result: "1d3 [[Goblin|goblins]]"}
---
kind: names
name: Folk of the Fen
names: [Odo Reed, Piet Reed, Nan Tussock]
---
kind: situation
name: The Empty Nets
was: The eel-warden kept the weirs.
now: He is opening them at night.
will_be: By spring there will be no eels.
involves: [Anwen Reed]
steps:
  - {name: The upper weir is emptied, former_names: [A weir is emptied]}
  - {name: The boats are sold, when: In a week, description: A stranger buys them.}
  - The village floods
  - The fishers leave
