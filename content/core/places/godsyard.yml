kind: place
name: Godsyard
keywords: [temple district, plaza, churches, religious quarter, holy district]
source: page 44
summary: The paved square where Ko-Sha's greater temples stand.
type: district
within: Ko-Sha
description: |
  The locals' name for the temple square of [[Ko-Sha]]. With so many priests in one spot, it is a
  bad short cut for anyone who is due some [[rules/retribution|retribution]].
