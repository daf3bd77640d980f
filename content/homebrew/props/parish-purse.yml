kind: prop
name: Parish Purse
summary: Sixty years of fines for leaning on the pump.
rank: Good
type: slow burn
found_in: [Much Dwindling]
