kind: race
name: Human
keywords: [playable, mankind, humanity, ordinary folk, default race, men]
tags: [humanoid]
source: page 14
summary: The commonest people; no racial Quality, but one free personality Quality at Good.
humanlike: true
found_in: [Ludor]
description: |
  What humans lack in special powers they make up in numbers and strong feelings. In place of the
  [[Racial Qualities|racial pair]], a human takes one more Good [+2] Quality of personality, such
  as Brave or Duplicitous. It costs no rank and brings no Weakness.

  They live everywhere and vary with the scenery, so let the Homeland guide the other Qualities.
