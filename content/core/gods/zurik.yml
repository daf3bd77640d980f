kind: god
name: Zurik
keywords: [money, commerce, merchants, gold, riches, prosperity, profit, business]
source: pages 33, 39
summary: God of wealth and trade, whose temples are the banks.
estate: College
domains:
  - wealth
  - trade
description: |
  His followers run the [[Houses of Finance]] in every major city, and ask more often for small
  [[rules/blessings|Blessings]] than for [[rules/miracles|Miracles]]. Healing is not his line,
  though he may stretch a point for a merchant or someone guarding the stock.
errata: |
  The book gives Zurik no Estate. The College, which covers occupations, is our reading.
