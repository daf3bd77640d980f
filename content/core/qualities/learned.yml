# Skills, professions and standing. A new character may start these at Good at most.

kind: quality
name: Acrobatics
aliases: [Acrobat, Acrobatic]
keywords: [balance, gymnastics, parkour, backflip, cartwheel, tightrope]
tags: [protection, movement]
source: pages 47, 50
summary: Tumbling, vaulting, balancing and landing the right way up.
type: learned
---
kind: quality
name: Ambush Attack
aliases: [Ambush]
keywords: [sneak attack, backstab, pounce, waylay]
source: pages 57–58
summary: Adds to the first attack on a victim taken by surprise.
type: learned
---
kind: quality
name: Angling
keywords: [angler, fishhook]
summary: Catching fish with rod and line, and reading the water.
type: learned
description: >-
  It feeds a party beside a river, and covers baits, knots and sitting still. The name is ours; the
  book's nearest is [[Fishing]].
---
kind: quality
name: Archery
aliases: [Archer]
keywords: [bow, crossbow, arrows, ranged weapon, marksman, longbow, bowman]
tags: [fighting]
source: page 63
summary: Shooting with a bow, and looking after one.
type: learned
---
kind: quality
name: Ballroom Dance
aliases: [Ballroom Dancing]
keywords: [waltz]
tags: [social]
source: page 7
summary: Formal dances, and the manners that go with them.
type: learned
---
kind: quality
name: Barbarian
keywords: [savage]
tags: [fighting]
source: page 13
summary: Fighting, looming and getting by without civilisation.
type: learned
description: |
  Big, burly and used to getting its way. It counts as learned, so it starts at Good:
  [[Jefferson the Barbarian]] has it at Expert only because his GM was talked into it. See
  [[Starting Limits]].
---
kind: quality
name: Bargaining
keywords: [negotiate, discount, barter]
tags: [social]
source: page 11
summary: Talking a price up or down.
type: learned
---
kind: quality
name: Blacksmith
keywords: [anvil, farrier]
tags: [craft]
summary: Forging, mending and judging ironware.
type: learned
description: >-
  It covers horseshoes, tools and the weak point of a gate, and counts as a craft for the [[Tinkers'
  Guild]]. The name is ours; the book's nearest is [[Craft Metal]].
---
kind: quality
name: Bounty Hunter
keywords: [manhunter, fugitives]
tags: [fighting]
source: page 7
summary: Tracking people down and bringing them in.
type: learned
---
kind: quality
name: Brawling
aliases: [Brawler, Brawl]
keywords: [unarmed, punch, wrestle, boxing, fistfight, bar fight]
tags: [fighting]
source: page 18
summary: Fighting with fists, holds and the furniture.
type: learned
---
kind: quality
name: Climbing
aliases: [Climber, Climb]
keywords: [scale a wall, mountaineer, clamber]
source: page 7
summary: Getting up walls, cliffs and trees, and down again slowly.
type: learned
---
kind: quality
name: Combat
tags: [fighting]
summary: Attacking and defending, armed or not.
type: learned
description: >-
  It adds to both [[Attack and Defence|rolls]] in a fight, except with exotic [[rules/gear|gear]].
  The GM may ask for something narrower. The name is ours; the book's nearest is [[Fighting]].
---
kind: quality
name: Connoisseur of Tek Wei Cuisine
keywords: [foodie, gourmet]
source: page 31
summary: Knowing a great noodle from a merely good one.
type: learned
---
kind: quality
name: Conversationalist
aliases: [Conversation]
keywords: [small talk, chat]
tags: [social]
source: page 7
summary: Keeping talk flowing, and steering where it goes.
type: learned
---
kind: quality
name: Craft
aliases: [Crafting, Crafts]
keywords: [artisan, handiwork]
tags: [craft]
source: page 38
summary: Making and mending things in one named trade.
type: learned
specify: true
---
kind: quality
name: Craft Metal
tags: [craft]
source: page 7
summary: Forging, mending and judging metalwork.
type: learned
---
kind: quality
name: Cutlass
keywords: [pirate sword]
tags: [fighting]
source: page 18
summary: "Fighting with a cutlass: the skill, not the blade."
type: learned
---
kind: quality
name: Dance
aliases: [Dancing, Dancer]
keywords: [jig]
source: page 56
summary: Moving to music, on purpose.
type: learned
---
kind: quality
name: Debating
aliases: [Debate]
keywords: [rhetoric]
tags: [social]
source: page 21
summary: Winning arguments by arguing.
type: learned
---
kind: quality
name: Desert Survival
keywords: [dunes, arid]
source: page 54
summary: Finding water, shade and the way in a desert.
type: learned
---
kind: quality
name: Detective
keywords: [sleuth, deduction, private eye]
source: page 51
summary: Finding clues, asking questions and drawing conclusions.
type: learned
---
kind: quality
name: Diplomacy
aliases: [Diplomat, Diplomatic]
keywords: [negotiate, etiquette, ambassador, mediate, peacemaker]
tags: [social]
source: page 42
summary: Calming quarrels and putting things tactfully.
type: learned
---
kind: quality
name: Dirty Fighter
aliases: [Dirty Fighting]
keywords: [cheap shot, sucker punch]
tags: [fighting]
source: page 25
summary: Fighting with low blows and no shame.
type: learned
---
kind: quality
name: Disguise
keywords: [impersonate, costume, masquerade, incognito]
source: page 47
summary: Passing for somebody else.
type: learned
---
kind: quality
name: Dodging
aliases: [Dodge]
keywords: [evade, evasion]
tags: [protection]
source: page 47
summary: Being elsewhere when the blow arrives.
type: learned
---
kind: quality
name: Espionage
keywords: [spycraft, surveillance]
tags: [stealth]
summary: Tailing, eavesdropping, ciphers and cover stories.
type: learned
description: >-
  It adds to stealing secrets and to spotting those who do, and counts as stealth for an
  organisation that requires it. The name is ours; the book's nearest is [[Spy]].
---
kind: quality
name: Famous
aliases: [Fame]
keywords: [celebrity, renown, reputation]
tags: [social]
source: page 63
summary: Being recognised, by admirers and challengers alike.
type: learned
---
kind: quality
name: Fancy Footwork
tags: [protection]
source: page 18
summary: Sidestepping attacks; no help when caught wholly unawares.
type: learned
---
kind: quality
name: Fast Talking
aliases: [Fast Talk, Fast Talker]
keywords: [bluff, con, lie, patter, bamboozle]
tags: [social]
source: page 38
summary: Getting agreement before anyone has had time to think.
type: learned
---
kind: quality
name: Fastest Sword in the East
keywords: [quick draw]
tags: [fighting, speed]
source: page 18
summary: Drawing and striking first; counts for initiative.
type: learned
---
kind: quality
name: Fencing
aliases: [Fencer]
keywords: [foil, epee]
tags: [fighting]
source: page 50
summary: Duelling with a light blade, in good form.
type: learned
---
kind: quality
name: Fighting
aliases: [Fighter]
tags: [fighting]
source: page 8
summary: Attacking and defending in a fight of any sort.
type: learned
---
kind: quality
name: Find Bargains
keywords: [cheap]
source: page 8
summary: Knowing where the same thing is sold for less.
type: learned
---
kind: quality
name: Fine Food and Drink
keywords: [gourmet, wine]
source: page 7
summary: Knowing what to order, and what is wrong with it.
type: learned
---
kind: quality
name: Fishing
aliases: [Fisherman]
keywords: [nets, trawl]
source: page 51
summary: Catching fish, and knowing the waters that hold them.
type: learned
---
kind: quality
name: Florist
keywords: [bouquet]
source: page 21
summary: Choosing, arranging and selling flowers.
type: learned
---
kind: quality
name: Gathering Information
aliases: [Gather Information]
keywords: [rumours, contacts, hearsay, canvass]
tags: [social]
source: page 38
summary: Picking up news and gossip by asking around.
type: learned
---
kind: quality
name: Guardsman
aliases: [Guard]
keywords: [sentry, watchman, police]
tags: [fighting]
source: page 20
summary: Keeping watch, keeping order and hitting intruders.
type: learned
---
kind: quality
name: Haggling
aliases: [Haggle]
keywords: [barter, dicker]
tags: [social]
source: page 10
summary: Wearing down the other side of a deal.
type: learned
---
kind: quality
name: Healer
keywords: [doctor, medic, first aid, nurse, bandage]
tags: [healing]
source: page 23
summary: "Treats wounds and disease: adds to recovery between scenes."
type: learned
description: |
  Given several minutes, and perhaps some equipment, a healer adds this Quality's modifier to the
  Damage Ranks that a patient regains between scenes. It does nothing for a lost argument. See
  [[Recovery]].
---
kind: quality
name: Henchman
keywords: [lackey, goon]
tags: [fighting]
source: page 24
summary: Following orders and standing in the way of heroes.
type: learned
---
kind: quality
name: Herbalist
aliases: [Herbalism]
keywords: [herbs, apothecary, botany]
tags: [healing]
source: pages 11, 13
summary: Finding useful plants and making remedies of them.
type: learned
---
kind: quality
name: Homeland
keywords: [nationality, birthplace, native]
source: page 12
summary: Knowing the people, places and wildlife of home.
type: learned
specify: true
description: |
  Every character has one Homeland free at Good, written as `Good [+2] Homeland: Kadink`. It cannot
  be raised at the start, and often never is. A second Homeland costs Ranks like any learned
  Quality.

  It covers general knowledge of the place: who lives there, what is where and which of the wildlife
  bites. Once in a long while the GM may let it help with something that the locals are known for.

  Being seldom needed in a fight, it tends to take the first hit, and so supplies [[Story Hooks]]
  about the folks back home.
---
kind: quality
name: Honkin' Sword of Hurtin' Fightin'
keywords: [greatsword skill]
tags: [fighting]
source: page 9
summary: Fighting with one particular, very large, sort of sword.
type: learned
---
kind: quality
name: Intimidation
aliases: [Intimidate, Intimidating]
keywords: [threaten, scare, interrogate, bully, coerce, browbeat]
tags: [social]
source: page 7
summary: Getting co-operation by frightening people.
type: learned
---
kind: quality
name: Investigation
aliases: [Investigator]
keywords: [search, clues, sleuth, crime scene]
source: page 46
summary: Turning up clues and secrets.
type: learned
description: The book asks for skills of this sort, without naming a Quality.
---
kind: quality
name: Jumping
aliases: [Jump]
keywords: [leap, hurdle]
source: page 46
summary: Clearing gaps and obstacles without magic.
type: learned
---
kind: quality
name: Knife-fighting
aliases: [Knife Fighter]
keywords: [dagger skill, knives]
tags: [fighting]
source: page 7
summary: Fighting up close with a short blade.
type: learned
---
kind: quality
name: Knight
keywords: [cavalier, joust]
tags: [fighting, riding]
source: page 8
summary: Arms, horsemanship and the manners of chivalry.
type: learned
---
kind: quality
name: Knowledge of the Supernatural
aliases: [Supernatural Knowledge]
keywords: [paranormal, monster lore]
tags: [supernatural lore]
source: page 7
summary: Knowing spirits, monsters and what they cannot abide.
type: learned
---
kind: quality
name: Knowledgeable
keywords: [trivia, polymath]
tags: [intellect]
source: page 51
summary: Knowing something about most subjects.
type: learned
---
kind: quality
name: Leadership
aliases: [Leader]
keywords: [command, inspire, captain, rally]
tags: [social]
source: page 45
summary: Giving orders that get followed.
type: learned
---
kind: quality
name: Literacy
aliases: [Literate]
keywords: [illiterate]
summary: Reading and writing; as a Weakness, hinders both.
type: learned
description: >-
  It adds to making out old scripts, bad handwriting and small print, and to writing a letter that
  works. The name is ours; the book's nearest is [[Reader]].
---
kind: quality
name: Lizardfolk-Friend
aliases: [Friend of Lizardfolk]
keywords: [lizardman ally]
tags: [social]
source: page 50
summary: Knowing the lizardfolk, and being welcome among them.
type: learned
---
kind: quality
name: Mad Inventor
keywords: [gadgets, engineer, mad scientist]
tags: [craft]
source: page 7
summary: Devising and building contraptions that nobody asked for.
type: learned
---
kind: quality
name: Magus
keywords: [wizard, mage, sorcerer]
tags: [intellect, supernatural lore]
source: page 7
summary: Knowing and noticing thaumaturgy; grants no spells.
type: learned
description: |
  A profession gives understanding of the supernatural, and probably a nose for it, but no powers.
  Each spell of [[Thaumaturgy|thaumaturgy]] is bought separately.
---
kind: quality
name: Medicine
keywords: [doctor, physician, surgery, medical]
tags: [healing]
source: page 7
summary: Diagnosing and treating injury and illness.
type: learned
---
kind: quality
name: Merchant
keywords: [shopkeeper, appraise]
tags: [social]
source: page 18
summary: Buying, selling, valuing and talking people round.
type: learned
---
kind: quality
name: Metalwork
aliases: [Metalworking]
keywords: [foundry]
tags: [craft]
summary: Casting, shaping, mending and valuing metal.
type: learned
description: >-
  It covers anything from a buckle to a bell, and counts as a craft for the [[Tinkers' Guild]]. The
  name is ours; the book's nearest is [[Craft Metal]].
---
kind: quality
name: Minstrel
keywords: [bard, perform, troubadour, entertainer]
tags: [social]
source: page 23
summary: Playing, singing and holding an audience.
type: learned
---
kind: quality
name: Music
aliases: [Musician]
keywords: [instrument, lute]
source: page 56
summary: Playing tunes, and knowing them.
type: learned
---
kind: quality
name: Mystic
keywords: [guru]
tags: [supernatural lore, willpower]
source: page 7
summary: Knowing and noticing mystic arts; grants no powers.
type: learned
description: |
  A profession gives understanding of the supernatural, and probably a nose for it, but no powers.
  Each power of [[Mysticism|mysticism]] is bought separately.
---
kind: quality
name: Mystic Monk
keywords: [martial artist, kung fu]
tags: [fighting]
source: page 51
summary: Meditation, philosophy, housework and unarmed combat.
type: learned
description: |
  The whole monastic day, as lived by [[Shard]]: prayer, meditation and philosophy; the cooking, the
  laundry and the floors; and fighting without weapons.
---
kind: quality
name: Observation
keywords: [perception, spot, notice, awareness, vigilant, lookout]
source: page 7
summary: Noticing what is there to be noticed.
type: learned
---
kind: quality
name: Occult Lore
keywords: [arcana, esoteric, demonology]
tags: [supernatural lore]
summary: Recognising hidden rites, signs, cults and beings.
type: learned
description: >-
  It tells you what the circle on the floor was for. It grants no spells. The name is ours; the
  book's nearest is [[Knowledge of the Supernatural]].
---
kind: quality
name: Occupation
keywords: [job, career]
source: pages 59, 65
summary: The everyday skills of one named trade.
type: learned
specify: true
---
kind: quality
name: Oratory
aliases: [Orator]
keywords: [rhetoric, eloquence]
tags: [social]
source: page 23
summary: Making speeches, and reviving low spirits with them.
type: learned
---
kind: quality
name: Organisation
aliases: [Organization]
keywords: [faction, affiliation]
source: pages 7, 12
summary: Knowledge of an organisation, and pull with its members.
type: learned
specify: true
description: |
  Every character has one Organisation free at Good, for whoever trained them:
  `Good [+2] Organisation: The Prismatic Order`. Pick an existing one or invent your own, and let
  some of your other Qualities show the training. It cannot be raised at the start.

  It measures standing, and is rolled to know the organisation's business or to influence its
  members. It gives none of the trade's skills, which are Qualities of their own.

  [[Joining Organisations|Joining another]] means taking its Organisation Quality at Good.
  [[Levelling Up|Levelling up]] on your own never raises one.
---
kind: quality
name: Outdoorsman
aliases: [Outdoorswoman]
keywords: [ranger, woodsman]
source: page 10
summary: Travelling, scrambling and living in wild country.
type: learned
---
kind: quality
name: Persuasion
aliases: [Persuade, Persuasive]
keywords: [convince, influence, cajole]
tags: [social]
source: page 7
summary: Bringing people round to a point of view.
type: learned
---
kind: quality
name: Philosophy
aliases: [Philosopher]
keywords: [ethics, metaphysics]
tags: [intellect]
source: page 7
summary: Reasoning about large questions, at length.
type: learned
---
kind: quality
name: Pick Locks
aliases: [Lockpicking, Lock Picking]
keywords: [thieves' tools, open a locked door, burglary, locksmith, unlock, safecracking]
source: page 9
summary: Opening locks without the key; lockpicks come with it.
type: learned
---
kind: quality
name: Pirate
aliases: [Piracy]
keywords: [buccaneer, privateer]
tags: [fighting]
source: page 11
summary: Sailing, boarding, fighting and plundering.
type: learned
---
kind: quality
name: Priest
aliases: [Priestess]
keywords: [clergy, theology, religion]
tags: [supernatural lore]
source: page 7
summary: Knowing rites and noticing the divine; grants no miracles.
type: learned
description: |
  A profession gives understanding of the supernatural, and probably a nose for it, but no powers.
  [[Ordination]] and each [[Miracles|miracle]] are bought separately.
---
kind: quality
name: Profession
keywords: [job, career]
source: page 7
summary: The central skills of one named calling.
type: learned
specify: true
---
kind: quality
name: Public Speaking
keywords: [preach, rhetoric]
tags: [social]
summary: Holding a crowd, and rousing or calming it.
type: learned
description: >-
  It adds to swaying an audience, and a speech may help friends' [[Recovery|recovery]] from low
  spirits. The name is ours; the book's nearest is [[Oratory]].
---
kind: quality
name: Ramshackle Construction
keywords: [jury rig, makeshift, bodge]
tags: [craft]
source: page 56
summary: Building fast from whatever is lying about.
type: learned
---
kind: quality
name: Rapier
tags: [fighting]
source: page 7
summary: Fighting with rapiers and knowing about them; no other swords.
type: learned
description: |
  The narrow cousin of [[Swordsmanship]]. It is a skill rather than a possession, and is no help
  with any other sword.
---
kind: quality
name: Reader
aliases: [Reading]
keywords: [illiterate]
source: pages 11, 13
summary: Reading; as a Weakness, hinders anything written.
type: learned
---
kind: quality
name: Rich
keywords: [affluent, moneyed]
summary: Buying, bribing and being given credit.
type: learned
description: >-
  Compare it with a thing's value, or roll it, as under [[Buying and Selling]]. The name is ours;
  the book's nearest is [[qualities/wealth|Wealth]].
---
kind: quality
name: Riding
aliases: [Rider, Ride, Horse Riding, Horsemanship]
keywords: [horseback, mounted, equestrian, cavalry]
tags: [riding, movement]
source: page 19
summary: Handling a mount; adds to movement when mounted.
type: learned
---
kind: quality
name: Run Away!
aliases: [Running Away]
keywords: [flee, retreat]
tags: [movement]
source: page 8
summary: Leaving trouble behind, at speed.
description: If anyone gives chase, it counts in that [[Conflict]].
type: learned
---
kind: quality
name: Sailor
aliases: [Sailing]
keywords: [mariner, boat]
source: page 45
summary: Handling a ship, climbing and swimming.
type: learned
description: |
  The trade of the [[Logrin Navy]]. Officers add [[Leadership]], and usually some weapon training
  and [[qualities/wealth|Wealth]].
---
kind: quality
name: Scavenging
keywords: [scrounge, salvage]
source: page 56
summary: Finding useful things that others have left lying around.
type: learned
---
kind: quality
name: Scholar
keywords: [history, lore, academic, sage]
tags: [intellect]
source: page 7
summary: Study, research and knowing where to look it up.
type: learned
---
kind: quality
name: Scribe
keywords: [clerk, calligraphy]
source: page 21
summary: Writing, copying and keeping records straight.
type: learned
---
kind: quality
name: Seamanship
keywords: [nautical, boat]
summary: Steering, rigging and keeping a ship afloat in any weather.
type: learned
description: >-
  It also covers knots, tides and keeping your feet on a wet deck. The name is ours; the book's
  nearest is [[Sailor]].
---
kind: quality
name: Ship's Cook
keywords: [chef, galley]
source: page 24
summary: Feeding a crew; may help in a fight held in a kitchen.
type: learned
---
kind: quality
name: Singing
aliases: [Singer]
keywords: [song, vocalist]
source: page 20
summary: Carrying a tune.
type: learned
---
kind: quality
name: Smith
aliases: [Smithing]
keywords: [anvil]
tags: [craft]
source: page 7
summary: The trade of the forge; gives no standing in its guild.
type: learned
---
kind: quality
name: Sneak
aliases: [Sneaking, Sneaky]
keywords: [tiptoe, skulk]
tags: [stealth]
source: page 56
summary: Creeping about unnoticed.
type: learned
---
kind: quality
name: Social Intrigue
aliases: [Intrigue]
keywords: [politics, courtier]
tags: [social]
source: page 66
summary: Scheming, rumour and knowing who can be used.
type: learned
---
kind: quality
name: Spy
keywords: [secret agent, undercover]
tags: [stealth]
source: page 7
summary: Lurking, listening and learning other people's secrets.
type: learned
---
kind: quality
name: Staff Fightin'
aliases: [Staff Fighting]
keywords: [stick fighting, stave]
tags: [fighting]
source: page 50
summary: Attacking and parrying with a quarterstaff.
type: learned
---
kind: quality
name: Stealing
keywords: [pickpocket, sleight of hand, shoplift, filch]
summary: Picking pockets, cutting purses and leaving with the spoons.
type: learned
description: >-
  Roll it against the owner's watchfulness. It also tells you what is worth taking. The name is
  ours; the book's nearest is [[Theft]].
---
kind: quality
name: Stealth
aliases: [Stealthy]
keywords: [hide, move silently, prowl]
tags: [stealth]
source: page 43
summary: Hiding, and moving unseen and unheard.
type: learned
---
kind: quality
name: Strategy
keywords: [war planning]
tags: [intellect]
source: page 7
summary: Planning a campaign.
type: learned
---
kind: quality
name: Strategy & Tactics
aliases: [Strategy and Tactics]
keywords: [generalship, warfare]
tags: [intellect]
source: page 7
summary: Planning battles, and guessing the other side's plan.
type: learned
---
kind: quality
name: Street Urchin
aliases: [Urchin]
keywords: [beggar, guttersnipe, waif]
tags: [stealth]
source: page 7
summary: Begging, pilfering and vanishing down alleys.
type: learned
---
kind: quality
name: Streetwise
keywords: [criminal contacts, underworld, street smarts]
source: page 20
summary: Knowing a town's low places, and who runs them.
type: learned
---
kind: quality
name: Supernatural Lore
keywords: [folklore, paranormal]
tags: [supernatural lore]
summary: Knowing spirits and monsters, their habits and their weak points.
type: learned
description: >-
  It adds to naming a creature and recalling what harms it, and satisfies the [[Zar-Riy's
  Bogateers]]. It grants no spells. The name is ours; the book's nearest is [[Knowledge of the
  Supernatural]].
---
kind: quality
name: Survival
keywords: [forage, hunt, track, camp, navigate, bushcraft]
source: pages 39, 54
summary: Finding food, water and shelter in the wild.
type: learned
---
kind: quality
name: Swamp Knowledge
keywords: [marsh, bog]
source: page 64
summary: Knowing a swamp's paths, perils and wildlife.
type: learned
---
kind: quality
name: Swamp Lore
keywords: [marsh, bog]
summary: Knowing what lives in a swamp, and where not to tread.
type: learned
description: >-
  It adds to finding a path, spotting a lurker and resisting a [[Swamp Trek]]. The name is ours; the
  book's nearest is [[Swamp Knowledge]].
---
kind: quality
name: Swimming
aliases: [Swimmer, Swim]
keywords: [dive, tread water]
source: pages 45, 57
summary: Speed and control in the water.
type: learned
---
kind: quality
name: Swinging
keywords: [trapeze, vine]
source: page 23
summary: Getting about by rope, garland or chandelier.
type: learned
---
kind: quality
name: Sword Fighting
tags: [fighting]
summary: Attacking and parrying with any ordinary sword.
type: learned
description: >-
  A plain sword comes with it, as does knowing how to judge one and keep it sharp. The name is ours;
  the book's nearest is [[Swordsmanship]].
---
kind: quality
name: Swordplay
tags: [fighting]
source: pages 28, 63
summary: Attacking and parrying with a sword.
type: learned
---
kind: quality
name: Swordsmanship
aliases: [Swordsman, Swordswoman]
keywords: [good with a sword, blade]
tags: [fighting]
source: page 7
summary: Using, tending and knowing about swords.
type: learned
description: |
  The book's example of a [[Penumbra|penumbra]]: beyond the fighting, it covers keeping a blade in
  order and finding the local swordsmith or fencing master. It [[Stacking and Teamwork|stacks]] with
  an overlapping Quality such as [[Knight]].
---
kind: quality
name: Tactics
keywords: [tactician, flanking]
tags: [intellect]
source: page 7
summary: Making the best of ground and numbers in a fight.
type: learned
---
kind: quality
name: Taxidermists' Guild
keywords: [taxidermy]
source: page 7
summary: Standing among those who stuff animals for a living.
type: learned
---
kind: quality
name: Theatre Owner
aliases: [Theater Owner]
keywords: [impresario, producer]
tags: [social]
source: page 23
summary: Running a playhouse and sizing up the talent.
type: learned
---
kind: quality
name: Theft
keywords: [larceny, robbery]
source: page 56
summary: Taking things that belong to somebody else.
type: learned
---
kind: quality
name: Thief
keywords: [rogue, burglar, robber, crook]
tags: [stealth]
source: page 7
summary: Sneaking in, stealing and selling the proceeds.
type: learned
---
kind: quality
name: Thug
aliases: [Thugs]
keywords: [ruffian, enforcer, goon]
tags: [fighting]
source: page 66
summary: Hurting and menacing people to order.
type: learned
---
kind: quality
name: Trader
keywords: [pedlar, vendor]
tags: [social]
source: page 29
summary: Buying and selling for a living.
type: learned
---
kind: quality
name: Traps
keywords: [disable device, snare, tripwire]
source: page 39
summary: Finding, setting and disarming traps and other devices.
type: learned
---
kind: quality
name: Trickery
keywords: [hoax, hoodwink]
tags: [social]
source: page 7
summary: Fooling people with ruses, pranks and misdirection.
type: learned
---
kind: quality
name: Tumbling
keywords: [breakfall, handspring]
tags: [protection, movement]
summary: Rolling clear, somersaulting and falling well.
type: learned
description: >-
  It adds to dodging where there is room, and against [[Environmental Damage|damage from falls]].
  The name is ours; the book's nearest is [[Acrobatics]].
---
kind: quality
name: Warrior
keywords: [soldier, mercenary]
tags: [fighting]
source: page 7
summary: Weapons, armour and the trade of using them.
type: learned
---
kind: quality
name: Wealth
aliases: [Wealthy]
keywords: [cash, savings, afford, income]
source: pages 7, 29
summary: Money and property; anything of a lower Rank is simply bought.
type: learned
description: |
  Anyone without this Quality is Average.

  | Rank | Who has it |
  |---|---|
  | Poor | Beggars, slaves and others who own nothing |
  | Average | Farmers, artisans and traders who get by |
  | Good | Minor nobles; traders and crafters doing well |
  | Expert | Most nobles; successful merchants |
  | Master | Kings, the very richest nobles, heads of great merchant houses |

  An item's value is a Rank on the same scale. Anything below your Wealth is yours without a roll.
  For the rest, roll Wealth and any trading Qualities against the value's target number. Success
  puts one Damage Rank on Wealth, which does not come back in that scene. A [[Props|Prop]] may stand
  in for Wealth, and is lost if the deal goes through. See [[Buying and Selling]].
---
kind: quality
name: Weasel Companion
keywords: [weasel steed]
source: page 43
summary: A giant weasel to ride, and the bond with it.
type: learned
description: |
  Every one of the [[Weasel Riders of Helongor]] must have it. It sets both what the
  [[Giant Weasel|weasel]] can do and how well the two of you get on.

  Build the mount as for a [[qualities/familiar|Familiar]]: a Size, a Good creature type and one
  other Good ability, plus one Rank for each further Rank of this Quality. It is not Arcane, so its
  first Rank buys Good.
errata: >-
  The book points to the Familiar rules, which start at Average, but says that this Quality is not
  Arcane. We start it at Good, with the animal that an Average Familiar gives.
---
kind: quality
name: Well-Read
keywords: [bookworm, erudite]
tags: [intellect]
source: page 51
summary: Knowing things out of books.
type: learned
---
kind: quality
name: Wheedling
keywords: [beg, cajole, grovel]
tags: [social]
source: page 33
summary: Coaxing and pleading; works on gods too.
type: learned
---
kind: quality
name: Wilderness Survival
keywords: [bushcraft, woodcraft]
summary: Finding food, water, shelter and the way, far from any inn.
type: learned
description: >-
  It adds against the [[rules/hazards|hazards]] of weather and hard country. The name is ours; the
  book's nearest is [[Survival]].
