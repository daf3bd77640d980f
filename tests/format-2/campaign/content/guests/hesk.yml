kind: character
name: Hesk
characteristics: {STR: 12, CON: 11, DEX: 13, SIZ: 10, INT: 14, POW: 9, CHA: 8}
skills: {Dodge: 23, Close Combat: 50}
battle_magic: [Heal 2, Light 1]
