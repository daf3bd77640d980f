kind: rule
name: Roll of the Heavens
aliases:
  - creating gods
  - inventing a god
  - new god
  - lesser gods
  - Celestial Estates
  - Estates
  - pantheon
keywords: [make up a god, list of gods, religion, add a deity, how many gods, homebrew deity,
  custom god, god of something, patron deity, divine domains, portfolio, minor deity, name a god,
  rival gods]
source: pages 36–37, 70
summary: >-
  Once a session, each player may invent a god to suit an event, and gains 1 Fortune. When the GM
  brings in a new god, every player gains 1.
topic: Favour
description: |
  The gods are past counting, so the Roll lists only those in your story, with your [[Favour]] for
  each. It starts with the six greater gods ([[Elal]], [[Eaki]], [[Ashtir]], [[Shamutu]], [[Nansin]]
  and [[Ninmuzi]]) and [[Azanüt]]. The real Roll names every god, keeps itself current, and lies
  in several temple vaults at once.

  To add a lesser god:

  1. Name one who would care about something that your character is involved in.
  2. Give them a sentence or two of personality.
  3. Choose their Estate: the **Wild** (nature and living things), the **Hearth** (daily life), the
     **College** (trades and roles) or the **Sanctum** (feelings and abstractions). A god may change
     Estate later.
  4. Everyone writes them down, and those involved gain or lose Favour as the event deserves.

  A new priest may invent a patron during [[Character Creation]], for no Fortune or Favour.

  Any two gods are allied or hostile, fundamentally or temporarily, or else indifferent. Add gods
  sparingly: the GM will use every one against you.
