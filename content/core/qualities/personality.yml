# Temperament, drives and attachments. They start at any Rank, and a human gets one free.

kind: quality
name: Authoritative
keywords: [commanding, bossy]
tags: [social]
source: page 51
summary: Sounding like someone who ought to be obeyed.
type: personality
---
kind: quality
name: Be the Greatest Swordsman
keywords: [best duellist]
source: page 7
summary: An ambition that helps whenever it is at stake.
type: personality
---
kind: quality
name: Brave
aliases: [Bravery]
keywords: [fearless, morale, valiant, valour]
tags: [willpower]
source: page 14
summary: Facing danger and resisting fear.
type: personality
---
kind: quality
name: Charmingly Effusive
keywords: [gushing, bubbly]
tags: [social]
source: page 7
summary: Winning people over with a flood of warmth.
type: personality
---
kind: quality
name: Courageous
aliases: [Courage]
keywords: [plucky, guts]
tags: [willpower]
summary: Resisting fear, and going on in spite of it.
type: personality
description: >-
  It adds against threats, horrors and frightening magic. The name is ours; the book's nearest is
  [[Brave]].
---
kind: quality
name: Cynical
keywords: [sceptical, distrustful]
source: page 12
summary: Expecting the worst of everyone's motives.
type: personality
---
kind: quality
name: Dangerous When Roused
keywords: [provoked, enraged, protective mother]
source: page 54
summary: Adds to attacks when it or its young seem threatened.
type: personality
description: |
  A [[Bear|bear]] would sooner be left alone. Attack it, crowd its cubs or merely seem about to, and
  this adds to its attacks.
---
kind: quality
name: Daring
keywords: [bold, reckless, daredevil]
source: page 12
summary: Taking risks that wiser heads would not.
type: personality
---
kind: quality
name: Duplicitous
keywords: [deception, bluff, deceive, liar, two-faced, dishonest]
tags: [social]
source: page 14
summary: Lying, double-dealing and keeping a straight face.
type: personality
---
kind: quality
name: Evil
keywords: [villainous, malevolent]
source: page 55
summary: Aids wickedness; as a Weakness, opens it to the right persuasion or magic.
type: personality
---
kind: quality
name: Fierce
keywords: [ferocious, aggressive]
source: page 57
summary: Pressing an attack, and refusing to be cowed.
type: personality
---
kind: quality
name: Flair for the Dramatic
keywords: [theatrical, flamboyant, showmanship]
tags: [social]
source: page 66
summary: Entrances, speeches and making an impression.
type: personality
---
kind: quality
name: Generous
keywords: [charitable]
source: page 12
summary: Giving freely, and being remembered for it.
type: personality
---
kind: quality
name: Good-hearted
keywords: [benevolent, decent]
source: page 45
summary: Meaning well, and acting on it.
type: personality
---
kind: quality
name: Hard-boiled
keywords: [jaded, unflappable]
tags: [willpower]
source: page 51
summary: Staying unshaken, having seen worse.
type: personality
description: |
  [[Karabus Kraal]] has been around, and it now takes a great deal to rattle him.
---
kind: quality
name: Hard-working
keywords: [diligent, industrious]
source: page 45
summary: Sticking at a job until it is done.
type: personality
---
kind: quality
name: Hates Pixies
keywords: [fairy hater]
source: page 14
summary: Anything that makes a pixie's day worse.
type: personality
---
kind: quality
name: Honest
keywords: [truthful, sincere]
source: page 12
summary: Telling the truth, and being believed.
type: personality
---
kind: quality
name: Joker
keywords: [comedian, funny, jester]
tags: [social]
source: page 7
summary: Raising a laugh, whether or not it is the moment.
type: personality
---
kind: quality
name: Jolly
keywords: [merry, jovial]
tags: [social]
source: page 50
summary: Keeping cheerful and putting people at ease.
type: personality
---
kind: quality
name: Just
keywords: [justice, impartial]
source: page 12
summary: Judging fairly and standing up for what is due.
type: personality
---
kind: quality
name: Kind
keywords: [compassionate, caring]
source: page 12
summary: Comforting people and treating them gently.
type: personality
---
kind: quality
name: Lost Love
keywords: [broken heart, old flame]
source: page 63
summary: An old heartbreak that can still spur action.
type: personality
---
kind: quality
name: Loves Sister
keywords: [sibling]
source: page 7
summary: Anything done for a beloved sister's sake.
type: personality
---
kind: quality
name: Nemesis
keywords: [archenemy, rival, vendetta]
source: page 63
summary: A feud with one named enemy, who will turn up.
type: personality
specify: true
---
kind: quality
name: Protector of Tribe
aliases: [Protector of the Tribe]
keywords: [clan defender]
source: page 7
summary: Anything done to keep the tribe safe.
type: personality
---
kind: quality
name: Relationship with Teacher
keywords: [mentor, tutor]
source: page 63
summary: A bond with an old teacher, with favours owed both ways.
type: personality
---
kind: quality
name: Relationship with Tribe
keywords: [clan, kin]
source: page 63
summary: A bond with the tribe, however far away it is.
type: personality
---
kind: quality
name: Self-serving
keywords: [selfish]
source: page 45
summary: Looking after number one.
type: personality
---
kind: quality
name: Stubborn
keywords: [obstinate, pigheaded]
tags: [willpower]
source: pages 51, 54
summary: Refusing to be moved, by argument or otherwise.
type: personality
---
kind: quality
name: Superstitious
keywords: [lucky charms, portents]
source: page 13
summary: Heeding omens, and knowing what wards off what.
type: personality
---
kind: quality
name: Taciturn
keywords: [laconic, quiet, tight-lipped]
source: page 7
summary: Saying little and giving nothing away.
type: personality
---
kind: quality
name: True Love
keywords: [soulmate, romance, sweetheart]
source: page 22
summary: A devotion that can shrug off attacks on the heart.
type: personality
---
kind: quality
name: Vicious
keywords: [cruel, brutal]
tags: [fighting]
source: page 56
summary: Fighting, with more spite than technique.
type: personality
---
kind: quality
name: Virtuous
keywords: [righteous, moral]
source: page 7
summary: Doing right and resisting temptation.
type: personality
