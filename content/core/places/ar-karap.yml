kind: place
name: Ar-Karap
aliases:
  - Ar-Karap Desert
keywords: [sand, dunes, arid, bedouin, camel country]
source: pages 41, 49
summary: The great southern desert, shared by Dandwarin nomads and the city of Veribah.
type: region
within: Ludor
hexes: ["0812-0814", "0911-0915", "1011-1015", "1112-1114"]
terrain: desert
description: |
  Hot sand, a handful of spring-fed oases, and ancient monuments that are not all vacant. Caravans
  hop from one oasis trading post to the next. The small wildlife stays underground.

  - **Where:** Inland in the south, kept dry by the curve of the [[Godsmile Mountains]]. The
    [[Plains of Plap]] adjoin it.
  - **People:** The townsfolk of [[Veribah]], and the Dandwarin, who think town life is for pets.
    These nomads travel in small clans with their [[Bugra]], bargain hard, love a strategy game, and
    gather at festivals to worship and marry.
  - **Rule:** [[Sultan Jafar Doom]] in Veribah. Elsewhere, the clans.
  - **Trouble:** The desert itself, whatever lives in the ruins, and Dandwarin feuds, which are
    mostly verbal and stop without notice.
