# Sizes, creature types, natural weapons and other things that monsters are born with.

kind: quality
name: Aquatic
keywords: [underwater, breathe water, gills, amphibious]
source: page 57
summary: Speed, agility and survival in the water.
type: innate
creatures_only: true
---
kind: quality
name: Arcane Resistance
keywords: [immunity, immune, magic resistance, fireproof, impervious]
source: page 53
summary: >-
  Ignores everyday doses; adds its target number against attacks, and takes only Failure Ranks.
type: innate
arcane: true
specify: true
creatures_only: true
adds: target number
description: |
  Near-immunity to one named sort of harm: `Expert [+4] Arcane Resistance* (cold)`.

  - Everyday, background doses of it have no effect at all.
  - When a character who matters deals it out, add this Quality's target number to the defence
    instead of its modifier: 9 at Good, 11 at Expert, 13 at Master.
  - Whatever gets through is taken as Failure Ranks.
errata: >-
  The book stars it on the Amphisbaena and in the Dragon's notes, but not in the list of common
  Qualities or on the Demon. We treat it as always Arcane.
---
kind: quality
name: Armoured Shell
aliases: [Armored Shell]
keywords: [turtle, tortoise]
tags: [protection, passive]
source: page 57
summary: A hard shell that adds to defence against blows.
type: innate
creatures_only: true
---
kind: quality
name: Bat Wings
keywords: [flying, flight]
tags: [protection, movement]
source: page 55
summary: Flying, on leathery wings.
type: innate
creatures_only: true
---
kind: quality
name: Blindsight
keywords: [electroreception, detect life]
source: page 59
summary: Senses living things within about 20 feet, without light.
type: innate
creatures_only: true
description: |
  The [[Wereplatypus|wereplatypus's]] bill picks up movement and the body's faint electricity. It
  finds living things up to about 20 feet away, however dark it is.
---
kind: quality
name: Claws
keywords: [talons, scratch]
tags: [fighting]
source: page 53
summary: Adds to attacks made by raking and tearing.
type: innate
creatures_only: true
description: |
  A natural weapon, like [[Teeth]] or a [[Stinger]]. It adds to attacks made with it, and the higher
  the Rank, the nastier the point.
---
kind: quality
name: Damage Resistance
keywords: [DR, damage reduction]
tags: [protection, passive]
source: page 53
summary: >-
  Adds against physical harm, even if conjured; not against direct magic or enchanted weapons.
type: innate
arcane: true
creatures_only: true
description: |
  Add its modifier against mundane physical harm of every sort. That includes something physical
  which magic has merely conjured up.

  It is no help against magic that acts directly, or against enchanted objects. Many creatures have
  a further exception, given in brackets: for [[Werecreatures|werecreatures]] it is silver.
---
kind: quality
name: Darksense
keywords: [echolocation, sonar]
source: page 53
summary: Perceiving the surroundings with no light at all.
type: innate
creatures_only: true
description: |
  The creature needs no light whatever. Be it by echo, warmth or magic, it gets something like a
  picture, though probably a rougher one than eyes would give. Compare [[Night Vision]].
errata: >-
  The book stars it on the Gnome and nowhere else. We treat it as not Arcane.
---
kind: quality
name: Darkvision
keywords: [see in the dark, infravision]
summary: Finding the way, and fighting, with no light at all.
type: innate
creatures_only: true
description: >-
  It lets the creature act in pitch darkness, and adds to noticing things there. The name is ours;
  the book's nearest is [[Darksense]].
---
kind: quality
name: Dead
keywords: [unliving, corpse]
tags: [protection, passive]
source: page 53
summary: >-
  Modifier against injury; target number against poison, sleep or pain, which do only Failure Ranks.
type: innate
arcane: true
creatures_only: true
description: |
  The chief perk of being a [[Zombie|zombie]] or a vampire.

  - Against things that only trouble the living, it works as [[Arcane Resistance]] and adds its
    target number. These include pain, sleep, life drain, death magic, and most diseases and
    poisons. Whatever gets through is taken as Failure Ranks.
  - Against plain physical injury it adds its modifier.

  Zombies and [[Wizen]] also have it as a Weakness, which comes up in company.
---
kind: quality
name: Energy Drain
keywords: [life drain, life steal, leech, siphon]
source: page 53
summary: Heals as much as it harms; up to 10 spare Ranks are kept for upshifts.
type: innate
arcane: true
creatures_only: true
description: |
  Blood-drinking, a [[Chilling Touch|chilling touch]] or the like. The victim is damaged as usual,
  and the drainer regains as many Ranks as were dealt.

  Ranks that it does not need go into a pool, which holds up to 10. A point from the pool buys an
  upshift, at most one for each action.
---
kind: quality
name: Enhanced Sense
keywords: [heightened senses, sixth sense]
source: page 53
summary: One named sense that is unusual, or unusually sharp.
type: innate
specify: true
creatures_only: true
description: |
  A sense that others lack, one that reaches further up or down the scale, or one that is simply
  very sharp. Name it for what it does.

  It adds to rolls as usual, and the more Arcane sorts may permit a roll that nobody else could try.
  Senses can stack: [[Keen Senses]], [[Keen Eyesight]] and [[Distance Vision]] might all apply to
  one speck on the horizon.
---
kind: quality
name: Fangs
keywords: [canines]
tags: [fighting]
summary: Adds to attacks made by biting.
type: innate
creatures_only: true
description: >-
  A natural weapon, which stacks with [[Predator]]. Any [[qualities/poison|poison]] is a Quality of
  its own. The name is ours; the book's nearest is [[Teeth]].
---
kind: quality
name: Flight
aliases: [Flying]
keywords: [wings, airborne, soar]
tags: [protection, movement]
source: page 53
summary: Flying; the Rank gives speed and agility in the air.
type: innate
creatures_only: true
description: |
  Wings are optional. The Rank says how fast the creature flies and how tightly it turns. See
  [[Range and Movement]].
---
kind: quality
name: Fly Like a Bird
keywords: [flying]
tags: [protection, movement]
source: page 8
summary: Flying, much as a bird does.
type: innate
creatures_only: true
---
kind: quality
name: Gnawing
keywords: [nibble]
tags: [fighting]
source: pages 34, 57
summary: Chewing through things.
type: innate
creatures_only: true
---
kind: quality
name: Grasping Appendages
keywords: [grab, restrain]
tags: [fighting]
source: page 58
summary: A hit pins one victim per arm; even small actions must beat its target number.
type: innate
creatures_only: true
description: |
  Once a [[Swamp Shambler|swamp shambler]] hits, its victim is held in place. Even a small action,
  such as drawing a knife, must beat this Quality's target number.

  Each arm holds one victim at a time, and the creature has to stay within reach of whoever it is
  holding.
---
kind: quality
name: Grasping Legs
keywords: [latch on]
source: page 65
summary: Clinging to a victim; resists being pulled off.
type: innate
creatures_only: true
---
kind: quality
name: Grasping Tentacles
keywords: [constrict, grab]
tags: [fighting]
source: page 57
summary: Seizing prey and holding on to it.
type: innate
creatures_only: true
---
kind: quality
name: Grazer
keywords: [herbivore, prey animal]
tags: [protection, movement]
source: page 53
summary: Running, hiding and dodging.
type: innate
creatures_only: true
description: |
  One of the three [[Creature Types|creature types]], which serve a beast as a profession serves a
  person. A grazer's career is not being eaten, so this adds to running, hiding, dodging and the
  like.
---
kind: quality
name: Incorporeal
keywords: [ghost, intangible, ethereal, insubstantial, phasing, spectral]
tags: [protection, passive]
source: page 53
summary: >-
  Target number against ordinary or conjured blows, modifier against enchanted ones, nothing against
  direct magic.
type: innate
arcane: true
creatures_only: true
adds: target number
description: |
  The creature has no substance, as with a ghost.

  | Against | It adds |
  |---|---|
  | Ordinary physical attacks, and physical effects that magic produces | Its target number, as [[Arcane Resistance]]; any damage is Failure Ranks |
  | Enchanted weapons and other magically charged blows | Its modifier |
  | Magic that acts directly | Nothing |

  It goes through walls, ignores gravity and does without air. Its modifier also adds to tasks such
  as sneaking. It can make no ordinary physical attack, so it often has a power such as
  [[Chilling Touch]].
---
kind: quality
name: Jelly Body
keywords: [gelatinous, squishy, boneless]
tags: [protection, passive]
source: page 57
summary: Defends against impacts and weapons, but not energy.
type: innate
creatures_only: true
description: |
  A [[Jelly Corsair]] is mostly jellyfish, and there is little in it to bruise or break. This adds
  to defence against weapons and impacts. Energy gets straight through.
---
kind: quality
name: Large
keywords: [huge, big]
tags: [protection, passive]
source: page 52
summary: >-
  Aids close combat, strength, reach; hinders stealth, weak floors, dodging smaller foes' missiles.
type: innate
creatures_only: true
description: |
  | Rank | A humanoid of about | Or |
  |---|---|---|
  | Good | 10 feet | A horse or bear |
  | Expert | 30 feet | A rhino or elephant |
  | Master | 100 feet | A whale |

  - **Helps with** attacking in close combat and resisting damage there, feats of strength, and some
    tasks that need reach.
  - **Hinders** dodging the ranged attacks of anything smaller, sneaking, and crossing surfaces that
    might give way.

  It is a pair: the Strength always comes with Poor Large. When comparing two creatures' sizes, use
  their permanent Ranks, since damage makes nothing shrink. See [[rules/size|Size]].
---
kind: quality
name: Low-light Vision
keywords: [twilight, moonlight]
summary: Seeing normally by moon, stars or embers, but not in total darkness.
type: innate
description: >-
  Dim light is no hindrance, and it adds to spotting things at dusk or by night. The name is ours;
  the book's nearest is [[Night Vision]].
---
kind: quality
name: Night Vision
keywords: [nocturnal, cat eyes]
source: page 53
summary: Seeing normally in dim light, but not in total darkness.
type: innate
description: |
  Dim light is as good as day, but there must be some. For none at all, see [[Darksense]].
---
kind: quality
name: Plant
keywords: [flora]
tags: [protection, passive]
source: page 58
summary: >-
  Modifier against blows, not heat or cold; target number against poison, sleep, mind or body magic.
type: innate
creatures_only: true
description: |
  A vegetable does not feel injury as an animal does.

  - Against physical blows, add its modifier. It is no help against heat or cold.
  - Against things meant for animals, add its target number. These include poison, sleep, mind
    control and magic that works on the body.
---
kind: quality
name: Plant Camouflage
keywords: [blend in, foliage]
tags: [stealth]
source: page 58
summary: Passing for a heap of vegetation.
type: innate
creatures_only: true
---
kind: quality
name: Poison
aliases: [Poisonous]
keywords: [toxin, toxic, venom]
source: page 53
summary: Does extra damage, saps one faculty or inflicts a condition.
type: innate
specify: true
creatures_only: true
description: |
  Say which of three sorts it is.

  | Sort | Effect |
  |---|---|
  | Damage | A further attack that does ordinary damage, resisted with toughness |
  | Faculty | Damage goes to Qualities of one theme, such as strength or perception, and stops at Poor. A victim with none gains one at Poor until recovered |
  | Condition | The victim resists its target number or is paralysed, blinded or the like |

  It usually takes hold once everyone has acted in the turn, or else around the end of the scene.
  Within a scene, as a rule, only a remedy meant for poison heals it, such as [[Cure Poison]]. It
  often counts as continuing danger for a scene or two afterwards. See [[rules/poisons|Poisons]].
---
kind: quality
name: Poisoned Spur
keywords: [venomous barb, poison, venom]
tags: [fighting]
source: page 59
summary: After a spur lands, a second attack against toughness.
type: innate
creatures_only: true
---
kind: quality
name: Poisonous Bite
keywords: [poison, venom]
tags: [fighting]
source: page 54
summary: After a bite lands, a second attack against toughness.
type: innate
creatures_only: true
description: |
  When the bite hits, make a second attack with this Quality against the victim's toughness
  Qualities. It is a damage [[qualities/poison|poison]], so the harm is of the ordinary sort.
---
kind: quality
name: Predator
keywords: [carnivore, meat eater]
tags: [fighting, movement]
source: page 53
summary: Attacking, chasing and being ferocious.
type: innate
creatures_only: true
description: |
  One of the three [[Creature Types|creature types]], which serve a beast as a profession serves a
  person. A predator's meals run away, so this adds to chases, attacks, shows of ferocity and the
  like.
---
kind: quality
name: Regeneration
keywords: [regrow, heal every round, troll, self healing]
tags: [healing]
source: page 53
summary: Regains its modifier in Damage Ranks each round (1 at Average).
type: innate
creatures_only: true
description: |
  At the end of every round the creature regains Damage Ranks: 1 at Average, 2 at Good, 4 at Expert
  and 6 at Master. There is often something, such as fire, whose damage it cannot mend.
---
kind: quality
name: Scavenger
keywords: [carrion, omnivore]
tags: [protection]
source: page 53
summary: Foraging, adapting and resisting harm.
type: innate
creatures_only: true
description: |
  One of the three [[Creature Types|creature types]], which serve a beast as a profession serves a
  person. A scavenger makes do, so this adds to finding food, coping with change, resisting harm and
  the like.
---
kind: quality
name: Serrated Forearms
keywords: [mantis, jagged]
tags: [fighting]
source: page 58
summary: Saw-edged arms for slashing and trapping prey.
type: innate
creatures_only: true
---
kind: quality
name: Sharp Proboscis
keywords: [bloodsucker, mosquito]
tags: [fighting]
source: page 65
summary: Stabbing a victim, then draining blood once attached.
type: innate
creatures_only: true
---
kind: quality
name: Small
keywords: [tiny, little, miniature]
source: page 52
summary: >-
  Aids stealth, squeezing, dodging missiles; hinders strength, reach, taking bigger foes' blows.
type: innate
creatures_only: true
description: |
  | Rank | A humanoid of | Or |
  |---|---|---|
  | Good | 2–3 feet | A dog or cat |
  | Expert | A few inches | A mouse or sparrow |
  | Master | An inch at most | An insect |

  - **Helps with** dodging ranged attacks, sneaking, going unnoticed and fitting into tight spots.
  - **Hinders** resisting the close combat damage of anything larger, feats of strength, standing up
    to forces such as wind, and tasks that need reach.

  It is a pair: the Strength always comes with Poor Small. When comparing two creatures' sizes, use
  their permanent Ranks, since damage makes nothing grow. See [[rules/size|Size]].
---
kind: quality
name: Spider
keywords: [arachnid]
tags: [fighting]
source: page 66
summary: Attacking prey, climbing walls and spinning webs.
type: innate
creatures_only: true
description: |
  The only Quality of the [[Summoned Spider]], at the Rank of the [[Spider Summoning]] that called
  it. It covers anything that a spider the size of a dog might be expected to do.
---
kind: quality
name: State of Decay
keywords: [rotting, decomposing, putrid]
source: page 59
summary: A hazard on first coming close, once a scene; resist with will and constitution.
type: innate
creatures_only: true
description: |
  A [[Zombie|zombie]] does not keep. At the start of a close encounter, treat this Quality as a
  [[rules/hazards|hazard]], resisted with Qualities of will and constitution.

  Roll once a scene, however many zombies there are, though the GM may call for another roll if
  riper ones arrive.
---
kind: quality
name: Stinger
aliases: [Sting]
keywords: [barb, scorpion tail]
tags: [fighting]
source: page 53
summary: Adds to attacks made with a sting.
type: innate
creatures_only: true
description: |
  A natural weapon, like [[Claws]] or [[Teeth]]. It adds to attacks made with it, and the higher the
  Rank, the nastier the point.
---
kind: quality
name: Stinging Tentacles
keywords: [jellyfish sting]
tags: [fighting]
source: page 57
summary: After a tentacle lands, a second attack against toughness.
type: innate
creatures_only: true
errata: >-
  The book says only "straightforward damage". Those are its words for a damage poison (page 53), so
  we roll the sting separately, as for [[Poisonous Bite]].
---
kind: quality
name: Swarm
keywords: [horde, flock]
tags: [protection, passive]
source: page 53
summary: Replaces size; helps to resist physical attacks and to split its own.
type: innate
creatures_only: true
description: |
  A crowd of little creatures, run as one. Give it the Qualities of a single member, with Swarm in
  place of its [[rules/size|Size]]; the Rank reflects their numbers, and may be Average.

  It adds to defence against every physical attack, and helps in splitting attacks between
  [[Multiple Targets|several targets]].
---
kind: quality
name: Teeth
keywords: [jaws, chomp]
tags: [fighting]
source: page 53
summary: Adds to attacks made by biting.
type: innate
creatures_only: true
description: |
  A natural weapon, like [[Claws]] or a [[Stinger]]. It adds to attacks made with it, and the higher
  the Rank, the nastier the point.
---
kind: quality
name: Tough Carapace
keywords: [exoskeleton, chitin]
tags: [protection, passive]
source: page 58
summary: A hard casing that adds to defence against blows.
type: innate
creatures_only: true
---
kind: quality
name: Tough Hide
keywords: [natural armour, pelt]
tags: [protection, passive]
source: page 54
summary: Thick skin that adds to defence against blows.
type: innate
creatures_only: true
---
kind: quality
name: Two-headed
keywords: [twin heads, extra head]
tags: [fighting]
source: page 54
summary: Helps with biting one target or several, and against surprise.
type: innate
creatures_only: true
description: |
  An [[Amphisbaena|amphisbaena]] is two minds sharing one body, with just enough telepathy to steer
  it. This adds to bites, at one target or at several, and to avoiding surprise.
---
kind: quality
name: Undead
keywords: [immunities, unliving]
tags: [protection, passive]
summary: >-
  Modifier against injury; target number against poison, sleep or pain, which do only Failure Ranks.
type: innate
arcane: true
creatures_only: true
description: >-
  The target number also holds against disease, life drain and death magic. As a Weakness, it
  hinders dealings with the living. The name is ours; the book's nearest is [[qualities/dead|Dead]].
---
kind: quality
name: Venom
aliases: [Venomous]
keywords: [toxin, poison]
summary: After a hit, does extra damage, saps one faculty or inflicts a condition.
type: innate
specify: true
creatures_only: true
description: >-
  Say which sort it is. It is rolled apart from the bite or sting that delivers it: see
  [[rules/poisons|Poisons]]. The name is ours; the book's nearest is [[qualities/poison|Poison]].
---
kind: quality
name: Venomous Bite
keywords: [snakebite, poison, venom]
tags: [fighting]
summary: After a bite lands, a second attack against toughness.
type: innate
creatures_only: true
description: >-
  Roll the bite first. If it hits, roll this by itself for further damage: see
  [[rules/poisons|Poisons]]. The name is ours; the book's nearest is [[Poisonous Bite]].
