kind: person
name: Coronel the White
keywords: [archmage, old wizard, grand master, chief mage]
source: page 50
summary: The aged head of the Prismatic Order.
named_only: true
relations:
  - {with: The Prismatic Order, stance: leads}
description: |
  If [[Ronkar the Red]] has to explain himself to anyone, it is to this wizard.
