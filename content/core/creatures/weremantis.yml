kind: creature
name: Weremantis
keywords: [shapeshifter, lycanthrope, praying mantis, bug monster, insectoid, giant insect, mantid,
  werebeast]
tags: [lycanthrope, monster]
source: page 58
summary: A very fast, armoured, pitiless insect werecreature; bring silver or an enchanted blade.
found_in: [Tek Wei, Wochilat]
strengths:
  - Expert [+4] Predator
  - Expert [+4] Lightning Reflexes
  - Good [+2] Strength
  - Good [+2] Agility
  - Good [+2] Stealth
  - Good [+2] Serrated Forearms
  - Good [+2] Tough Carapace
  - Expert [+4] Damage Resistance* (not vs silver)
moves:
  - name: Slash
    use: attack
    qualities: [Predator, Strength, Serrated Forearms]
  - name: Against weapons
    use: defence
    qualities: [Lightning Reflexes, Agility, Tough Carapace, Damage Resistance]
    note: Also things that magic conjures.
  - name: Against silver or direct magic
    use: defence
    qualities: [Lightning Reflexes, Agility, Tough Carapace]
    note: Includes enchanted weapons.
description: |
  Not all [[Werecreatures|werecreatures]] are a joke. This one has saw-edged arms, compound eyes
  that catch the least movement, and no Weaknesses. Most live in [[Tek Wei]] and [[Wochilat]].
  The females eat their lovers, whichever shape they are in at the time, and are often single.

  Anyone who survives its attack may be infected: as the scene ends, roll their resistance
  in secret against 7.
