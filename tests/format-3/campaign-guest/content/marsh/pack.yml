kind: pack
name: The Marsh
format: 1
system: qmr
requires:
  - core
licence: Use it freely.
house_rules: {}
guest: true
