kind: organisation
name: Fellowship of the Queue
aliases: [Queuers]
summary: Logrian mystics who have reached enlightenment by waiting their turn.
type: arcane
tradition: [mysticism]
base: Logrin
suggests:
  - Willpower
  - Unarmed combat, for those who push in
teaches: [Immovable Stance, Beneath Notice, Withering Silence, Lingering Impression]
relations:
  - organisation: Honourable Society of Finders
    stance: fundamentally hostile
    note: Going in by the window is pushing in.
  - organisation: Logrin Navy
    stance: temporarily hostile
    note: A press gang took numbers twelve to nineteen. Their places are being kept.
  - organisation: The Mystic Monks of Murklemere
    stance: fundamentally allied
    note: The two once held a joint retreat, and nobody has yet liked to end it.
description: |
  It began outside a harbour office that had shut for lunch. In the eleventh year, several of those
  present noticed that they no longer wanted anything. The line is still there, and members go out
  into the world only when somebody has agreed to keep their place.

  **It might ask you to:** Discover who has just taken the sign off the door.
