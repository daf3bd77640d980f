kind: creature
name: Swamp Shambler
aliases: [Shambler]
keywords: [shambling mound, plant monster, bog, carnivorous plant, man-eating plant,
  strangling vines, marsh monster, living plant]
tags: [plant, monster]
source: pages 57–58
summary: A meat-eating heap of vegetation that hides, grabs and holds on; try heat or cold.
found_in: [Kadink]
strengths:
  - Expert [+4] Plant
  - Good [+2] Strong
  - Expert [+4] Grasping Appendages
  - Expert [+4] Plant Camouflage
weaknesses:
  - Poor [-2] Intellect
  - Poor [-2] Slow-moving
moves:
  - name: Grab
    use: attack
    qualities: [Strong, Grasping Appendages]
    note: Reaches 10+ feet; pins.
  - name: Against weapons
    use: defence
    qualities: [Plant]
  - name: Against heat or cold
    use: defence
    note: Plant does not help.
  - name: Against poison or sleep
    use: defence
    qualities:
      - {quality: Plant, adds: target number}
    note: Also mind or body magic.
  - name: Lie in wait
    use: other
    qualities: [Plant Camouflage]
description: |
  It looks like compost until it stands up, when it looks like a large person made of compost. It
  waits in the bogs of [[Kadink]], and in other mild, damp places, to squeeze passers-by in its
  tendrils and digest them at leisure. It must stay within reach of anyone it holds. There is talk
  of far bigger ones further in.

  One lies beside the route in [[The Little Shrine of Doom]].
