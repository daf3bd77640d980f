kind: organisation
name: Assassins' Guild
aliases:
  - Assassins
keywords: [hitmen, murder for hire, contract killing, hired killer, murderers, assassination]
source: pages 24, 38
named_only: true
summary: Professional killers, whose membership token it is unwise to forge.
type: guild
description: |
  It has henchmen, a treasure chamber and no known problem with repeat forgers. Presumably it also
  takes commissions, in competition with the [[Hidden Hand]].
