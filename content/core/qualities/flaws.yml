# Qualities that are usually taken as Weaknesses. The type matters only on a Strength.

kind: quality
name: Can't Say No to a Handsome Face
source: page 51
summary: Hinders refusing anyone handsome.
type: personality
---
kind: quality
name: Can't Say No to a Pretty Face
source: page 22
summary: Hinders refusing anyone pretty.
type: personality
---
kind: quality
name: Confusion
source: page 59
summary: Easily swayed about what it is and where it belongs.
type: personality
---
kind: quality
name: Cowardly
aliases: [Coward, Cowardice]
source: pages 52, 56
summary: Hinders facing danger and resisting threats.
type: personality
---
kind: quality
name: Demonic Appearance
source: page 65
summary: Looking like a demon, which people tend to hold against one.
type: innate
---
kind: quality
name: Extravagant
source: page 50
summary: Hinders keeping hold of money.
type: personality
---
kind: quality
name: Glass Jaw
source: pages 8, 22
summary: The first hit taken hand to hand does 2 extra Damage Ranks.
type: innate
description: |
  The usual example of [[Weaknesses in Conflict|a Weakness in conflict]]: in hand-to-hand combat,
  the first hit taken does two extra Damage Ranks. Later hits do not.
---
kind: quality
name: Heat Intolerant
source: page 58
summary: Hinders coping with heat.
type: innate
---
kind: quality
name: Hopeless Urbanite
source: page 51
summary: Hinders doing or knowing anything out of town.
type: personality
description: |
  [[Karabus Kraal]] is at a loss wherever the paving stops. All that he knows of the countryside
  came out of a book.
---
kind: quality
name: Irritable
source: page 51
summary: Hinders patience, tact and ignoring provocation.
type: personality
---
kind: quality
name: Lazy
source: page 12
summary: Hinders anything that looks like work.
type: personality
---
kind: quality
name: Limited Intellect
source: page 56
summary: Hinders holding more than one thought at a time.
type: innate
---
kind: quality
name: Miserly
source: page 12
summary: Hinders parting with money, however good the cause.
type: personality
---
kind: quality
name: Not a Spy, Dammit!
aliases: [Not a Spy]
source: page 50
summary: Widely, and wrongly, taken for a Kadinkian agent.
type: learned
description: |
  [[Tibbir]] is a friendly man from [[Kadink]], so people conclude that he works for the
  [[Kadinkian Intelligence Service]]. He does not, but then he would say that.
---
kind: quality
name: Obedient
source: page 56
summary: Hinders resisting orders, or managing without any.
type: personality
---
kind: quality
name: Repelled by Pure Iron
source: page 56
summary: Hinders approaching or withstanding pure iron.
type: innate
creatures_only: true
---
kind: quality
name: Resist Wind
source: page 57
summary: Holding a course in wind; as a Weakness, it gets blown about.
type: innate
---
kind: quality
name: Slow
source: page 59
summary: Hinders chasing, fleeing and reacting in time.
type: innate
---
kind: quality
name: Slow as Molasses
source: page 8
summary: Hinders anything done in a hurry.
type: innate
---
kind: quality
name: Slow Healer
source: page 22
summary: Recovers 1d6−2 Damage Ranks instead of 1d6, which may be none.
type: innate
description: |
  In continuing danger, regain 1d6−2 Damage Ranks at the end of a scene, and never fewer than none.
  See [[Recovery]].
---
kind: quality
name: Slow-moving
source: page 58
summary: Hinders chasing, fleeing and dodging.
type: innate
---
kind: quality
name: Slow on Land
source: page 59
summary: Hinders getting about out of the water.
type: innate
creatures_only: true
---
kind: quality
name: Split Personality
source: page 54
summary: Hinders making difficult decisions.
type: personality
---
kind: quality
name: Stupid
source: page 59
summary: Hinders reasoning and seeing through tricks.
type: innate
---
kind: quality
name: Sustained Effort
source: page 58
summary: Keeping up a hard pace; as a Weakness, it soon tires.
type: innate
---
kind: quality
name: Ugly
source: page 56
summary: Hinders making a good impression.
type: innate
---
kind: quality
name: Unathletic
source: page 22
summary: Hinders running, jumping and games of all sorts.
type: innate
---
kind: quality
name: Vain
aliases: [Vanity]
source: pages 56, 66
summary: Hinders resisting flattery and ignoring slights.
type: personality
---
kind: quality
name: Vulnerable to Cold
source: page 54
summary: Hinders coping with cold.
type: innate
---
kind: quality
name: Wallflower
source: page 8
summary: Hinders speaking up and joining in.
type: personality
---
kind: quality
name: Weak-willed
source: page 8
summary: Hinders resisting pressure and temptation.
type: innate
---
kind: quality
name: Willful
aliases: [Wilful]
source: page 58
summary: Hard to control.
type: personality
