kind: rule
name: Size
aliases:
  - creature size
  - Large and Small
  - size in combat
  - size levels
  - bigger
  - smaller
keywords: [huge, tiny, giant, larger opponent, big enemy, scale, height, size difference,
  small target, harder to hit, bigger than me, massive, colossal, gargantuan, enormous, diminutive,
  size category, size modifier, squeeze through, towering, fight a giant]
source: page 52
summary: >-
  Large adds in close combat, but is −2 against smaller foes' missiles. Small adds against missiles
  and to stealth, but is −2 against larger foes' blows.
topic: Creatures
charts:
  - size
description: |
  A creature with neither Quality is Average, or about human-sized. Otherwise use the nearest
  bracket. Up close, power counts; at range, it is how big a target you make.

  - **[[qualities/large|Large]] helps** with close attacks, resisting close attacks, feats of
    strength and some matters of reach.
  - **Poor Large hinders** dodging the missiles of smaller foes, sneaking, and crossing anything
    fragile.
  - **[[qualities/small|Small]] helps** with dodging missiles, going unnoticed and fitting into
    gaps.
  - **Poor Small hinders** resisting close attacks from larger foes, feats of strength, standing up
    to wind and other forces, and reach.

  Damage to a Size Quality shrinks only its modifier. Compare two creatures by their permanent
  ranks.

  **Optional:** an attacker two or more sizes smaller than the target does only
  [[Damage and Failure Ranks|Failure Ranks]]. [[Poisons]] still work.

  **Example.** A [[Goblin]] dodges your arrow at 2d6+2, for Good Small. Against your sword, Poor
  Small cancels its Good Vicious, leaving 2d6. Against another goblin's club it has 2d6+2.
