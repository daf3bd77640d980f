kind: place
name: Sump End
aliases: [The Sump]
summary: Nine huts and a smell.
within: Kadink
former_ids: [Sumpend]
picture: {file: jetty.png, alt: The jetty}
description: |
  The last dry ground. [[Goblin|Goblins]] come for the **eels**.
