kind: rule
name: Running a Game
aliases:
  - GM advice
  - GM tips
  - Game Master's Notes
  - spotlight
  - tone
  - designing adventures
keywords: [DM, dungeon master, game master, referee, first time, prepare a session, pacing,
  plan an adventure, campaign, bored players, problem player, improvise, advice, humour, how to gm,
  session prep, table etiquette, spotlight hog, disruptive player, narration, storyteller,
  write a scenario, motivate the party, player expectations]
source: pages 60–63
summary: >-
  Agree on the tone, give the party a goal that the players care about, share the spotlight evenly,
  and describe things briefly.
topic: Running a Game
description: |
  - **Trust.** The rules are few, so they lean on goodwill. Check that everyone is happy with that.
  - **Tone.** The default is light-hearted, short of slapstick. The characters take it seriously,
    and the players need not.
  - **Goals.** A simple one will do, if the characters have a reason to want it and it sounds like
    fun. [[Story Hooks]] supply the detours.
  - **Spotlight.** Write for the characters you have, and let each show off. Someone left waiting
    can run a minor character.
  - **Complexity.** Keep enough gods and factions about to feel slightly out of hand, and no more
    than the group enjoys.
  - **Description.** Give a few striking details, the most urgent first, and remember sounds and
    smells. Players will ask for the rest.
  - **Difficult players.** Have a private word, and look for the cause. If nothing changes, you may
    ask them to leave: it is your evening too.

  For preparation, see [[Matching Challenges]], [[Hazards]] and [[Rewards]].
  [[The Little Shrine of Doom]] is ready to run, and newcomers can start with the
  [[Player Handout]].
