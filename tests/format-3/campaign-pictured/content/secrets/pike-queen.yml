kind: creature
name: Pike Queen
