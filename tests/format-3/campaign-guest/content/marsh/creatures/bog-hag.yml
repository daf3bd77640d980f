kind: creature
name: Bog Hag
strengths:
  - Expert Claws
picture: published-3c44883fed17437a.webp
