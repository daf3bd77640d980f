kind: place
name: Valharia
keywords: [barbarians, vikings, norse, nordic, northmen, northlands, loincloths]
source: pages 47, 49, 55
summary: The icy north-western mountains, home to mighty and underdressed barbarians.
type: region
within: Ludor
hexes: ["0402", "0502", "0504", "0601-0603", "0701-0703", "0802-0803"]
terrain: ice
description: |
  Snow, peaks and tribal villages, which trade with or raid one another as the mood takes them.

  - **Where:** The far north-west, beyond the [[Knuckle Mountains]], with the [[Norwast]] to the
    east.
  - **People:** The Valhar: hunters, immensely tough and barely clothed. The men cultivate muscle,
    often by wrestling the village [[creatures/bear|bear]]. The women cultivate presence, and
    southerners do well to be respectful.
  - **Rule:** Each tribe has a Chief for its honour and a Wise Woman for its healing and thinking.
    The [[Valhar Rangers]] keep such order as there is.
  - **Trouble:** Raiders out of [[Pizzle Bay]], stray [[Wizen]], and white, frost-breathing
    [[creatures/dragon|dragons]] in the north.
