kind: person
name: Cut-throat Bob
keywords: [accountant, bookkeeper, bureaucrat, office worker]
source: page 46
summary: A pirate's descendant with a desk in Accounting.
wants: A smaller budget for your department.
found_in: [Plunder Port]
named_only: true
description: |
  The book has him only in a joke about office life in [[Plunder Port]]. He will do for any clerk
  there who finds fault with the party's paperwork.
