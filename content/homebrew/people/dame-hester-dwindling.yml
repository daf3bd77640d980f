kind: person
name: Dame Hester Dwindling
summary: The last of the Dwindlings, with forty rooms and thirty-nine buckets.
wants: A roof. She will marry one if she must.
found_in: [Much Dwindling]
relations:
  - {with: Bet Thwack, stance: owes wages to, note: Since the old king.}
description: She is never rude, but sometimes looks at people until they leave.
