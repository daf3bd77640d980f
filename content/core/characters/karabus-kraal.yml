kind: character
name: Karabus Kraal
aliases: [Karabus, "Karabus Kraal, Action Librarian"]
source: page 51
summary: A two-fisted librarian and detective from Wochilat, who is lost outside a city.
race: Human
level: 1
fortune: 1
virtue: Just
vice: Stubborn
strengths:
  - Good [+2] Homeland: Wochilat
  - Good [+2] Organisation: Ancient and Dedicated Order of Custodians
  - quality: Good [+2] Hard-boiled
    note: Whatever it is, he has met worse.
  - Expert [+4] Well-Read
  - quality: Good [+2] Custodial Lenses*
    note: >-
      Enchanted spectacles. They sharpen his sight while worn, and can light the 20 feet in front
      of him for 4 hours a day.
  - Good [+2] Brawling
  - Good [+2] Detective
weaknesses:
  - quality: Poor [-2] Hopeless Urbanite
    note: He flounders in farmland and wilderness, which he knows only from books.
moves:
  - name: Brawl
    use: attack
    qualities: [Brawling]
  - name: Block
    use: defence
    qualities: [Brawling]
  - name: Look for clues
    use: other
    qualities: [Detective, Custodial Lenses]
description: |
  A tall, solid black man with cropped hair, spectacles and bright blue robes. His order keeps the
  Great Library in [[Kangura]], where some of the stock fights back.

  Created by Chad Underkoffler.
