# Qualities that are usually taken as Weaknesses. The type matters only on a Strength.

kind: quality
name: Can't Say No to a Handsome Face
keywords: [easily seduced, boy crazy]
source: page 51
summary: Hinders refusing anyone handsome.
type: personality
tags: [flaw]
---
kind: quality
name: Can't Say No to a Pretty Face
keywords: [easily seduced, girl crazy]
source: page 22
summary: Hinders refusing anyone pretty.
type: personality
tags: [flaw]
---
kind: quality
name: Confusion
keywords: [muddled, identity crisis]
source: page 59
summary: Easily swayed about what it is and where it belongs.
type: personality
tags: [flaw]
---
kind: quality
name: Cowardly
aliases: [Coward, Cowardice]
keywords: [craven, timid, wimp]
source: pages 52, 56
summary: Hinders facing danger and resisting threats.
type: personality
tags: [flaw]
---
kind: quality
name: Demonic Appearance
keywords: [devilish, fiendish]
source: page 65
summary: Looking like a demon, which people tend to hold against one.
type: innate
tags: [flaw]
---
kind: quality
name: Extravagant
keywords: [spendthrift, wasteful]
source: page 50
summary: Hinders keeping hold of money.
type: personality
tags: [flaw]
---
kind: quality
name: Glass Jaw
keywords: [weak chin, fragile]
source: pages 8, 22
summary: The first hit taken hand to hand does 2 extra Damage Ranks.
type: innate
tags: [flaw]
description: |
  The usual example of [[Weaknesses in Conflict|a Weakness in conflict]]: in hand-to-hand combat,
  the first hit taken does two extra Damage Ranks. Later hits do not.
---
kind: quality
name: Heat Intolerant
keywords: [overheat, heatstroke]
source: page 58
summary: Hinders coping with heat.
type: innate
tags: [flaw]
---
kind: quality
name: Hopeless Urbanite
keywords: [city slicker, townie]
source: page 51
summary: Hinders doing or knowing anything out of town.
type: personality
tags: [flaw]
description: |
  [[Karabus Kraal]] is at a loss wherever the paving stops. All that he knows of the countryside
  came out of a book.
---
kind: quality
name: Irritable
keywords: [grumpy, bad temper, cranky]
source: page 51
summary: Hinders patience, tact and ignoring provocation.
type: personality
tags: [flaw]
---
kind: quality
name: Lazy
keywords: [idle, slacker, sloth]
source: page 12
summary: Hinders anything that looks like work.
type: personality
tags: [flaw]
---
kind: quality
name: Limited Intellect
keywords: [simple-minded, dim]
source: page 56
summary: Hinders holding more than one thought at a time.
type: innate
tags: [flaw]
---
kind: quality
name: Miserly
keywords: [stingy, cheapskate]
source: page 12
summary: Hinders parting with money, however good the cause.
type: personality
tags: [flaw]
---
kind: quality
name: Not a Spy, Dammit!
aliases: [Not a Spy]
keywords: [falsely suspected]
source: page 50
summary: Widely, and wrongly, taken for a Kadinkian agent.
type: learned
tags: [flaw]
description: |
  [[Tibbir]] is a friendly man from [[Kadink]], so people conclude that he works for the
  [[Kadinkian Intelligence Service]]. He does not, but then he would say that.
---
kind: quality
name: Obedient
keywords: [submissive, servile]
source: page 56
summary: Hinders resisting orders, or managing without any.
type: personality
tags: [flaw]
---
kind: quality
name: Repelled by Pure Iron
keywords: [cold iron, iron allergy]
source: page 56
summary: Hinders approaching or withstanding pure iron.
type: innate
tags: [flaw]
creatures_only: true
---
kind: quality
name: Resist Wind
keywords: [gust, gale]
source: page 57
summary: Holding a course in wind; as a Weakness, it gets blown about.
type: innate
tags: [flaw]
---
kind: quality
name: Slow
keywords: [sluggish]
source: page 59
summary: Hinders chasing, fleeing and reacting in time.
type: innate
tags: [flaw]
---
kind: quality
name: Slow as Molasses
keywords: [treacle, dawdle]
source: page 8
summary: Hinders anything done in a hurry.
type: innate
tags: [flaw]
---
kind: quality
name: Slow Healer
keywords: [lingering wounds]
source: page 22
summary: Recovers 1d6−2 Damage Ranks instead of 1d6, which may be none.
type: innate
tags: [flaw]
description: |
  In continuing danger, regain 1d6−2 Damage Ranks at the end of a scene, and never fewer than none.
  See [[Recovery]].
---
kind: quality
name: Slow-moving
keywords: [lumbering, plodding]
source: page 58
summary: Hinders chasing, fleeing and dodging.
type: innate
tags: [flaw]
---
kind: quality
name: Slow on Land
keywords: [waddle, beached]
source: page 59
summary: Hinders getting about out of the water.
type: innate
tags: [flaw]
creatures_only: true
---
kind: quality
name: Split Personality
keywords: [indecisive, two minds]
source: page 54
summary: Hinders making difficult decisions.
type: personality
tags: [flaw]
---
kind: quality
name: Stupid
keywords: [dumb, idiot]
source: page 59
summary: Hinders reasoning and seeing through tricks.
type: innate
tags: [flaw]
---
kind: quality
name: Sustained Effort
keywords: [staying power]
source: page 58
summary: Keeping up a hard pace; as a Weakness, it soon tires.
type: innate
tags: [flaw]
---
kind: quality
name: Ugly
keywords: [hideous, unattractive]
source: page 56
summary: Hinders making a good impression.
type: innate
tags: [flaw]
---
kind: quality
name: Unathletic
keywords: [unfit]
source: page 22
summary: Hinders running, jumping and games of all sorts.
type: innate
tags: [flaw]
---
kind: quality
name: Vain
aliases: [Vanity]
keywords: [conceited, narcissist, ego]
source: pages 56, 66
summary: Hinders resisting flattery and ignoring slights.
type: personality
tags: [flaw]
---
kind: quality
name: Vulnerable to Cold
keywords: [frost weakness, hypothermia]
source: page 54
summary: Hinders coping with cold.
type: innate
tags: [flaw]
---
kind: quality
name: Wallflower
keywords: [shy, introvert, bashful]
source: page 8
summary: Hinders speaking up and joining in.
type: personality
tags: [flaw]
---
kind: quality
name: Weak-willed
keywords: [pushover, spineless]
source: page 8
summary: Hinders resisting pressure and temptation.
type: innate
tags: [flaw]
---
kind: quality
name: Willful
aliases: [Wilful]
keywords: [headstrong, unruly, disobedient]
source: page 58
summary: Hard to control.
type: personality
tags: [flaw]
