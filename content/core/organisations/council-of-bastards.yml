kind: organisation
name: Council of Bastards
keywords: [parliament, senate, politicians, councillors, illegitimate heirs]
source: page 44
summary: The council to which Ko-Sha's Steward answers, in theory.
type: guild
base: Ko-Sha
description: |
  It came out of an old inheritance settlement, so the name is technical. It ought to hold
  [[Humphrey Abelard]], Steward of [[Ko-Sha]], to account, and will do so as soon as it has finished
  the quarrel that he started for it.
