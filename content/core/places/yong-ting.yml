kind: place
name: Yong Ting
source: pages 46–47
summary: Tek Wei's mainland capital, where the court is the only industry.
type: settlement
within: Tek Wei
description: |
  The Emperor of [[Tek Wei]] lives here in splendour and is not consulted. Power lies with ministers
  and courtiers, among whom a slip in manners can be fatal. Official business requires the right
  robes, dinner and retinue, a tradition that the officials uphold selflessly.
