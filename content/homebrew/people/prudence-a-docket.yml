kind: person
name: Prudence A. Docket
summary: The Crown's registrar of parishes, who cannot be bribed and gives a receipt for the attempt.
wants: A date for the wedding, in ink.
found_in: [Much Dwindling]
relations:
  - {with: Quillibet, stance: prays to}
  - {with: Dame Hester Dwindling, stance: lodges with, note: In the dry bedroom.}
description: She believes nothing that she is told and everything that she reads.
