kind: organisation
name: King's Revenue Service
keywords: [tax collectors, taxman, taxation, auditors, excise, tax evasion]
source: page 21
named_only: true
summary: Royal tax inspectors, whose audit is run as a conflict.
type: guild
description: |
  An audit is a mental, social or professional [[rules/conflict|conflict]]. The book does not say
  which king; the one in [[Orthedia]] is known to care about his taxes.
