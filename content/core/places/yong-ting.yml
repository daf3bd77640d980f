kind: place
name: Yong Ting
keywords: [imperial palace, imperial city, mandarins, protocol]
source: pages 46–47
summary: Tek Wei's mainland capital, where the court is the only industry.
type: settlement
within: Tek Wei
hexes: ["1814"]
description: |
  The Emperor of [[Tek Wei]] lives here in splendour, but anyone who wants something done should see
  a minister or a courtier. Budget for clothes, banquets and attendants, without which nobody will
  take you seriously, and learn the etiquette, which can kill.
