kind: place
name: Plunder Port
source: pages 45–46
summary: A pirate haven turned orderly trading city, on the largest island of the Swarm.
type: settlement
within: The Swarm
description: |
  A small, well-run city with sound houses and doctors who are very good at replacement limbs.
  Anything may be sold if it does the citizens no direct harm and the paperwork is right. No grog
  for children under twelve.

  - **Where:** On the biggest island of [[places/swarm|the Swarm]], off the south-west coast.
  - **People:** The pirates' descendants, who have kept the clothes, the swagger and the accent and
    taken office jobs.
  - **Rule:** An elected Governor.
  - **Trouble:** Passing ships are taxed by the council's fleet, which still flies the skull. Going
    round means the open ocean. [[Jelly Corsair|Jelly Corsairs]] hunt nearby.
