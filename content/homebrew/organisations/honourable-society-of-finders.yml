kind: organisation
name: Honourable Society of Finders
aliases: [Finders, Honorable Society of Finders]
summary: A guild that returns lost property for a reward, and can arrange the loss.
type: guild
base: Fiddler Street
requires:
  - tag: stealth
suggests:
  - Locks, climbing or fast talking
  - Staying in [[Filcha]]'s good books
description: |
  Finders never steal. They come across things, sometimes on the third floor, and the owner has
  thirty days to be grateful. The Society forbids violence and keeps excellent records.

  **It might ask you to:** Put something back before its owner wakes up. The owner is a
  [[creatures/dragon|dragon]].
