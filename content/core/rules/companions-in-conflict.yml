kind: rule
name: Companions in Conflict
aliases:
  - gear creatures
  - henchthing
  - mounts
  - mounted combat
  - pets
  - sidekick
keywords: [horseback, riding, cavalry, steed, hireling, follower, ally, retainer, animal fights,
  dog, horse is attacked, mount takes damage, squire, summoned creature acts, war dog, bodyguard,
  friendly npc, pet attacks, command an animal, joust, from the saddle, cohort, target the horse]
source: pages 9, 24
summary: >-
  A mount or follower either adds its Qualities to your roll or takes its own action. If attacked,
  it defends, takes damage and zeroes out alone.
topic: Conflict
description: |
  A horse, hound or squire can be [[Gear]], or even a [[Props|Prop]]. The player runs it, though it
  has a mind of its own.

  - Its Quality works like a profession, covering whatever such a creature is for.
  - Adding it to your action may let you take on [[Multiple Targets|more targets]]. Otherwise it
    acts separately, on top of your own action.
  - Enemies may single it out. Only its own Qualities can then defend it or take the damage.
  - If it [[Zeroing Out|zeroes out]], it is done for this conflict. You carry on with whatever you
    have left.

  [[Familiars]] have Qualities of their own to use here.
