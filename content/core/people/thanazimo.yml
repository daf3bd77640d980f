kind: person
name: Thanazimo
keywords: [sample wizard, example mage, mugged wizard]
source: page 31
summary: The magus in the book's example of spellcasting.
description: |
  Held up in an alley by a rogue with a crossbow, he answers with [[Summon the Universal Fire]], at
  Good, and tires himself out. The book gives him no full sheet.
