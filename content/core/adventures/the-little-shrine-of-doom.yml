kind: adventure
name: The Little Shrine of Doom
aliases:
  - Shrine of Doom
  - Little Shrine
  - starter adventure
keywords: [introductory, beginner, one-shot, first session]
source: pages 64–67
summary: >-
  A short first dungeon: follow a kidnapped guide through a swamp to an old shrine of Azanüt.
setting: Polliver
scenes:
  - name: The village
    source: page 64
    description: |
      The party is in [[Polliver]], at the edge of a swamp. Let the players say why, or start them
      in the inn or the shop.

      - The locals are eyeing them warily. Noticing is a Good (9) task, but the plot depends on it,
        so tell them if in doubt. Should they not ask why, have the villagers come to them.
      - Earlier today, armed men in black came wanting a guide, and marched **[[Erlik Vandacott]]** off
        into the swamp. The village would like him returned.
      - If pressed, they offer [[Beebo]], the best guide left. He is idle and no hero, but will come
        for pay. He has Good Swamp Knowledge.
      - Most [[Villager|villagers]] have only Good Homeland. Some have a Good trade too.
    features:
      - Villager
      - Beebo

  - name: Through the swamp
    source: page 64
    description: |
      - **Tracking** the kidnappers must succeed. Ask for a roll if you like. Beebo, if hired, finds
        the trail himself.
      - The [[Swamp Trek|swamp]] is one Average (7) hazard that does Failure Ranks. Beebo's guidance
        gives an Upshift.
      - While those ranks are still missing, a [[Swamp Shambler]] lies in wait as a heap of
        vegetation (Expert Plant Camouflage). Unless someone spots it, it attacks by
        [[Initiative|surprise]].
      - Poking through its remains or its seat finds [[Petty Valuables]].
    features:
      - Shambler in the Swamp
      - Swamp Trek
      - Swamp Shambler
      - Petty Valuables

  - name: Outside the shrine
    source: pages 64–65
    description: |
      The [[Shrine of Azanüt]] is a squat, flat-topped pyramid of old stone, half overgrown and
      seemingly abandoned. Its doorway stands open.

      - The sensitive may feel a lingering trace of evil.
      - The learned may link the carvings at the door to the cult of [[Azanüt]].
      - Anyone can see from the mud that several people went in not long ago.

  - name: The temple (level 1)
    source: page 65
    description: |
      A 10-foot corridor leads to an unlit chamber about 25 feet square, with statues, braziers and
      a stone altar. The party needs a light.

      - **[[Bloodbat|Bloodbats]]** attack before anyone can look round: about three for every two
        player characters. Run them as [[Minions]]; their Strengths are all Good (target number 9).
        They cling on and drink, and have no loot.
      - A proper look at the fittings identifies Azanüt: Average (7).
      - The kidnappers killed two bats, took the bodies and scattered the rest. Finding traces of
        that fight is Expert (11).
      - **The altar.** A Good (9) search, helped by faint muddy prints, finds a demon's face that
        turns. It lowers a flagstone behind the altar, over steep and narrow stairs.
    features:
      - Bats in the Temple
      - Bloodbat

  - name: The storerooms (level 1)
    source: page 65
    description: |
      Two wooden doors flank the way in, on the same wall. Both are locked but rotten: Average (7)
      to pick or to force. Behind each is a cupboard-sized room with shelves.

      - Whichever is opened **first** holds the [[Evil Silverware]].
      - The **second** looks bare. An Average (7) search finds a [[Potion of Demon Armour]] in a
        back corner.
    features:
      - Evil Silverware
      - Potion of Demon Armour

  - name: The lower corridor (level 2)
    source: page 65
    description: |
      The stairs end in a dripping stone corridor. A dim light shows through a doorway some 30 feet
      on, and between the two is a Good [[Shrine Pit Trap|pit trap]].

      - Spotting it, for those who are looking for traps: 9.
      - Avoiding damage in the fall: 9.
      - Climbing out: 9.
      - Edging past by the wall, once it is known: 7.
    features:
      - Shrine Pit Trap

  - name: The library
    source: pages 65–66
    description: |
      A six-sided room about 30 feet wide, with one burning torch, shelves of books and papers, and
      a desk opposite the door. The dusty statue in the middle is no statue.

      - The **[[Undead Guardian]]**, a withered warrior in bronze armour, attacks those who enter
        without the passwords, which the party does not have. He has a [[Wizen]]'s figures and an
        enchanted [[Ancient Bronze Sword]].
      - The **books** are mostly mouldy, or plainly wicked. A specialist might gather an
        [[Exotic Mould Collection]].
      - Plant what you like here: the shrine's history, or clues to another of the cult's sites or
        to its agents somewhere unexpected.
      - If the party could use help, add a [[Scroll of Healing]], or a [[Ring of Spider Summoning]]
        in the desk drawer, or both.
      - The shelves on the right are a **secret door**, which opens inwards: Expert (11) to find and
        open. The lack of kidnappers should tell the players to keep looking.
    features:
      - Guardian of the Library
      - Undead Guardian
      - Ancient Bronze Sword
      - Exotic Mould Collection
      - Scroll of Healing
      - Ring of Spider Summoning
      - Summoned Spider

  - name: The hidden passage
    source: page 66
    description: |
      Some 30 feet of corridor lead to a stout door bound in metal, with an alcove beside it.
      Stepping anywhere in the middle half sets off the [[Fire Chicane]].

      - Noticing a smell of rotting plants, or small holes in the walls halfway down, is Expert
        (11).
      - Simply going through means resisting an Expert (11) hazard, most likely with toughness or
        flexibility.
      - The flames come from alternate sides, and miss about a foot at the floor, the ceiling and
        the facing wall.
      - A lever by the seat in the alcove shuts them off, so only one character has to cross.
      - A lot of noise here warns the people beyond the door.
    features:
      - Fire Chicane

  - name: The final chamber
    source: pages 66–67
    description: |
      The door is unlocked and safe. The cult's sanctum and storehouse is a pillared hall, 30 feet
      by 50, full of mostly empty stands and caskets. At the far end, a statue of Azanüt stands
      between braziers of green flame. Show the plan, so that the pillars get used.

      Erlik is cringing in a corner. The villains are probably [[Initiative|surprised]], unless the
      party was loud in the passage, and attack regardless.

      - **[[Killian Blackstar]]** is chanting at a black stone statue of a demon. He orders the
        party killed, and carries on. He has 3 [[Fortune Points]], and likes to explain how powerful
        all this will make him.
      - **After two more full Turns**, the statue releases a [[creatures/demon|Demon]] to serve him.
        Any real distraction, such as damage, stops the chant. He also breaks off if his men are
        losing badly.
      - In a fight he uses his [[props/dagger|Dagger]] and [[Lashing Tentacles of Night]], which
        lasts the whole conflict and attacks those near him at Good, [[Multiple Targets|split]] as
        far as Poor.
      - **About a dozen [[creatures/thug|thugs]]** with swords, more or fewer to suit the party, are
        [[Minions]] with target number 9.
      - **Two [[Deadbat|Deadbats]]**, raised from the bats killed upstairs, are full creatures and
        not minions. Only their sword wounds tell them from live ones.
    pictures:
      - {file: shrine-hall.png, alt: A plan of the pillared hall, credit: The plan is ours.}
    features:
      - The Final Chamber
      - Killian Blackstar
      - Thug
      - Deadbat
      - Demon

  - name: The spoils
    source: pages 66–67
    description: |
      The best of the cult's hoard went long ago, and the kidnappers were partway through the rest.

      - **Already gathered:** a [[Scroll of Rat Form]] and a [[Jewelled Chalice]].
      - **For those who finish the search:** a [[Visibility Potion]] and the [[Rubbery Rod]].
      - **On Killian:** a [[Pouch of Coins]], [[Fine Robes]] and his [[props/dagger|Dagger]].
      - **On the thugs, all together:** [[Pocket Change]].
    features:
      - Scroll of Rat Form
      - Jewelled Chalice
      - Visibility Potion
      - Rubbery Rod
      - Pouch of Coins
      - Fine Robes
      - Dagger
      - Pocket Change

  - name: Finishing off
    source: page 67
    description: |
      If all went well, skip the walk home and deliver a thankful Erlik to Polliver.

      Ask what became of Killian and his men: alive, he makes a fine recurring villain. Then see how
      much trouble the new [[Props]] can cause.
description: |
  A small, straight-line dungeon for a first game. The village fits best in [[Kadink]], but any
  swamp will do, under any name.

  > [!spoiler]- Behind the scenes
  > [[Killian Blackstar]], a young priest of [[Azanüt]] with his way to make, has
  > heard of a forgotten shrine in the swamp and hopes that objects of power remain there. He knows
  > how to pass its defences, but not how to pass the swamp, so he has helped himself to a local
  > guide. The village wants the guide back.
