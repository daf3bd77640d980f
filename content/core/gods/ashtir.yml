kind: god
name: Ashtir
keywords: [battle, romance, passion, lust, desire, lovers, warfare]
source: pages 36, 70
summary: Greater goddess of love and war, and a frequent cause of both.
standing: greater
domains:
  - love
  - war
description: |
  She thinks mainly of herself and upsets a great deal, yet the world would not run without her. Her
  [[rules/blessings|Blessings]] suit a courtship or a battle, and it need not be clear which.
