kind: prop
name: Purse of Tolls
summary: Small coins, slightly damp.
rank: Good
type: slow burn
---
kind: hazard
name: Rotten Jetty
summary: It looks as if it will hold.
rank: Good
resisted_with: agility or a keen eye
effect: Take Damage Ranks equal to the shortfall, and start swimming.
---
kind: quality
name: Eel Tickling
summary: Catching things that wriggle.
type: learned
---
kind: adventure
name: Trouble at Sump End
summary: The eels have gone, and something has come.
setting: Kadink
scenes:
  - name: The jetty
    description: Say what is here, and what happens.
    features:
      - Goblin
