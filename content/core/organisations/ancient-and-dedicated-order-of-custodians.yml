kind: organisation
name: Ancient and Dedicated Order of Custodians
aliases:
  - Custodians
  - Order of Custodians
keywords: [archivists, curators, book keepers, magic glasses]
source: page 48
summary: The librarians of Kangura, who catalogue the collection and sometimes have to fight it.
type: guild
base: Great Library of Kangura
suggests:
  - Knowledge, and being well-read
  - Finding things
  - Concentration
  - Good [+2] Custodial Lenses
teaches:
  - Custodial Lenses
description: |
  A Custodian of the [[Great Library of Kangura|Great Library]] must be able to interpret an item,
  catalogue it, find the way back from shelving it, and cope with any Things met on the way, whether
  they broke in or leaked out of a book.

  Most wear [[Custodial Lenses]], enchanted spectacles that sharpen sight and cast light.
  [[Karabus Kraal]] is a member.
