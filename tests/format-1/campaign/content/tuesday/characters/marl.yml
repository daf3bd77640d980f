kind: character
name: Marl Tussock
race: Human
level: 2
virtue: Patient
vice: Nosy
favour: {Slobop: -1}
strengths:
  - Good [+2] Homeland: Kadink
  - Good [+2] Organisation: Draymar's Dregs
  - Good Jolly
  - Good Agile
  - Expert Strong
  - Good Stealth
  - Good Riding
  - Expert Fencing
  - quality: Good Eel Tickling   # the long form, for more than a name
    type: learned
    note: Works on most things that wriggle.
weaknesses: [Poor Vain]
history:
  - level: 2
    organisation: Draymar's Dregs   # leave it out for a level gained alone
    gained: [Fencing, Riding]
