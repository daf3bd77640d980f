kind: organisation
name: The Mystic Monks of Murklemere
aliases:
  - Mystic Monks
  - Monks of Murklemere
keywords: [monastery, martial arts, kung fu, karate, chi, ki, dojo]
source: page 51
summary: An order of mystics who train in meditation, housework and unarmed combat.
type: arcane
tradition:
  - mysticism
base: Murklemere
teaches:
  - Iron Fist
  - Cloud Step
  - Cobra Fingers
description: |
  A monk of [[Murklemere]] learns prayer, philosophy and fighting, with a good deal of sweeping,
  cooking and laundry in between. Their powers work on an inner force that they call "key":
  balancing their own, or upsetting yours. [[Shard]] is one of them.
