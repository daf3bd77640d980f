kind: organisation
name: Dark Candle Guild
aliases:
  - Dark Candle
keywords: [fortune tellers, seance, diviners, psychics, spiritualists, clairvoyants, occultists,
  soothsayers]
source: page 42
summary: Groth's fashionable order of mediums and seers.
type: arcane
tradition:
  - mysticism
base: League of Groth
suggests:
  - Knowledge of the supernatural (all but essential)
  - Social skills and a little performance
  - Powers of darkness or death, or psychic ones such as object reading and divination
  - Keeping your looks, and fending off good cheer
description: |
  In the [[League of Groth]] the dead are an evening's entertainment, and these
  [[rules/mysticism|mystics]] make the introductions. They are also sought as advisers, and what
  they wear this season everyone wears the next.
