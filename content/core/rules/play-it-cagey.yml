kind: rule
name: Play It Cagey
aliases:
  - playing it cagey
  - cagey
  - full defence
  - full defense
  - fight defensively
keywords: [total defence, dodge action, defensive stance, take cover, cautious, careful, turtle,
  keep my guard up, all-out defence, hunker down, on the defensive, play it safe, focus on dodging,
  protect myself, brace, stall for time, shield up, defend, only defend, skip my attack]
source: page 23
summary: >-
  Declare it as your turn starts: an Upshift on all defences until your next turn, but a Downshift
  on your next attack and on non-conflict actions.
topic: Conflict
description: |
  You hang back and concentrate on staying in one piece.

  - You cannot also [[Flip Out]] that turn.
  - The [[Upshifts and Downshifts|Upshift]] applies to every defence, however many attacks come.

  **Example.** With Good Fencing you parry everything at 2d6+4, but your next thrust is a plain 2d6.
