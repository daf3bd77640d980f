kind: names
name: Lizardfolk Names
summary: Names that each recall a pleasant moment.
place: Kadink
names:
  - name: Mud-Between-Toes
    kin: the South Bank clutch
  - name: Rain-on-the-Back
    kin: the South Bank clutch
  - name: First-Dry-Log
    kin: the South Bank clutch
  - Unexpected-Snail
  - Sun-After-Fog
  - Old-Skin-Comes-Off
  - Slow-Brown-Water
  - name: Heron-Looks-Elsewhere
    kin: the Heronry clutch
  - name: Heron-Leaves
    kin: the Heronry clutch
  - Fat-Dragonfly
  - Nothing-to-Do
  - Itch-Finally-Reached
  - Steam-at-Dawn
  - name: Third-Helping
    kin: the Eel Weir clutch
  - name: Room-for-More
    kin: the Eel Weir clutch
  - name: Long-Lie-Down
    kin: the Eel Weir clutch
  - name: Crumbs-Found-Later
    kin: the Eel Weir clutch
  - Tail-Grows-Back
  - Frogs-All-Singing
  - Guest-Says-Thank-You
  - Bubbles-Rising
  - name: Moon-in-the-Puddle
    kin: the Still Pool clutch
  - name: Two-Moons-in-Two-Puddles
    kin: the Still Pool clutch
  - Good-Thick-Weed
  - Thunder-Far-Away
  - Egg-Begins-to-Rock
  - Leech-Lets-Go
  - name: Soft-Rotten-Stump
    kin: the Fallen Willow clutch
  - name: Grubs-Within
    kin: the Fallen Willow clutch
  - name: More-Grubs-Beneath
    kin: the Fallen Willow clutch
  - Drifting-Backwards
  - Smell-of-Low-Water
  - Everyone-Home
  - Shade-Arrives
  - name: Winter-Is-Over
    kin: the Late clutch
  - name: Blood-Moves-Again
    kin: the Late clutch
  - Fish-Jumps-In
  - Both-Eyelids-Shut
  - Argument-Forgotten
  - Tree-Is-Fed
description: |
  [[Lizardfolk]] of one clutch are kin, and are known by where the eggs were laid.
