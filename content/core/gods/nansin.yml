kind: god
name: Nansin
aliases:
  - Moon Goddess
keywords: [darkness, justice, lunar, moonlight, secrets]
source: pages 36, 59, 70
summary: Greater goddess of the moon and the night, a judge who sees what is hidden.
standing: greater
domains:
  - moon
  - night
  - judgement
  - time
description: |
  She shares the keeping of time and the judging of mortals with [[Shamutu]], and catches whatever
  was concealed from him.

  She is severe, and loathes [[rules/werecreatures|werecreatures]]. That is why the full moon forces
  them into their true shape, and why silver, her metal, can kill them.
