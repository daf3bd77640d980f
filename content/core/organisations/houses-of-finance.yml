kind: organisation
name: Houses of Finance
aliases:
  - House of Finance
  - Temple of Zurik
keywords: [bank, loan, moneylender, deposit, vault, savings, money changer, treasury, inflation,
  sell loot]
source: page 39
summary: Zurik's temple-banks, found in every major city, through which large hauls must be sold.
type: arcane
tradition:
  - miracle
god: Zurik
suggests:
  - Diplomacy with all sorts
  - Calculation and record-keeping
  - Current events, especially in high society
description: |
  Bank, mint and temple of [[Zurik]], generally under one roof. Priests and clerks work under a
  senior priest called the Gnomon, and the motto is "The gold must flow."

  The Houses ship money between towns so that one party's dragon hoard cannot wreck the local
  prices. It is an offence to [[rules/buying-and-selling|sell]] treasure above a certain amount
  anywhere else, and a common sentence is escorting those shipments through bad country.

  The priests prefer quiet [[rules/blessings|Blessings]] to showy [[rules/miracles|Miracles]].
errata: |
  The book makes the priests Arcane and the clerks closer to a guild. We list the Houses as one
  arcane organisation; a clerk simply takes no Arcane Qualities.
