kind: creature
name: Goblin Boss
extends: Goblin          # all that a Goblin has, and then:
without: [Cowardly]
strengths: [Good Strong]
found_in: [Sump End]
moves:                   # what stacks; the site adds it up
  - name: Club
    use: attack
    qualities: [Vicious, Strong]
