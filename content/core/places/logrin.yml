kind: place
name: Logrin
keywords: [English, merchants, british, britain, england, maritime, seafaring]
source: pages 44–45
summary: An island trading nation with three social classes, a great navy and faeries.
type: region
within: Ludor
hexes: ["0107-0108", "0206-0208", "0307"]
terrain: plain
description: |
  A small island with good timber, decent craftsmen and trade routes everywhere.

  - **Where:** Off the west coast, in the [[Western Sea]].
  - **People:** Logrians, who are well-mannered and come in three classes: nobles (wine),
    bureaucrats (tea) and workers (beer). Find out which before you buy a round.
  - **Rule:** A ladder of nobles above a bureaucracy. The state keeps the [[Logrin Navy]] and
    licenses the [[Chartered Magi of Logrin|Chartered Magi]].
  - **Trouble:** [[creatures/faery|Faeries]] under the hills, who love illusions and pranks and hate
    being watched. Politeness sometimes pays.
